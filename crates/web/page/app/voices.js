// Speaks cards with the device's own voices. No text goes to a voice on the network.

/** @type {{ text: string, language: string }[]} What is to be said once the browser has listed its voices. */
let waiting = [];

/**
 * @param {string} language a tag such as `fr` or `zh-Hant`
 * @returns {boolean}
 */
export function canSpeak(language) {
  return voiceFor(language) !== undefined;
}

/**
 * Says these texts in turn, in place of whatever is being said.
 * @param {string[]} texts
 * @param {string[]} languages one for each text
 */
export function speak(texts, languages) {
  waiting = texts.map((text, place) => ({ text, language: languages[place] }));
  if (!("speechSynthesis" in globalThis)) return;
  speechSynthesis.cancel();
  if (speechSynthesis.getVoices().length > 0) sayWaiting();
  else speechSynthesis.addEventListener("voiceschanged", sayWaiting, { once: true });
}

function sayWaiting() {
  for (const { text, language } of waiting.splice(0)) {
    const voice = voiceFor(language);
    if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  }
}

/**
 * @param {string} language
 * @returns {SpeechSynthesisVoice | undefined} of the language's likeliest region if there is one, so that `zh-Hans` is not Cantonese
 */
function voiceFor(language) {
  const [wanted, base] = [likeliestForm(language), language.split("-")[0]];
  // Android writes a voice's tag with an underscore.
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replaceAll("_", "-");
  const local = (globalThis.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService && tagOf(voice).split("-")[0] === base);
  return local.find((voice) => likeliestForm(tagOf(voice)) === wanted) ?? local[0];
}

/**
 * @param {string} tag which may come from a link, and be none
 * @returns {string} the tag with its likeliest script and region
 */
function likeliestForm(tag) {
  try {
    return new Intl.Locale(tag).maximize().baseName;
  } catch {
    return tag;
  }
}
