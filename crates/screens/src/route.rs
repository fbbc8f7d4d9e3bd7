//! Which screen each place has.

use crate::challenges::{ChallengesScreen, NewChallenge};
use crate::daily::{DailyScreen, can_be_played};
use crate::decks::{
    AddPhotos, AddWords, DeckDetails, DeckPage, OfferedDeck, PairEditor, YourCards,
};
use crate::games::screens_of;
use crate::learn::{ChooseLanguage, OptionsOfLearn, RoundDone};
use crate::menu::{Menu, MoreGames, WithOthers};
use crate::open_screen::{OpenScreen, open};
use crate::place::{Asking, Place};
use crate::play::PlayScreen;
use crate::players::{GamesOf, PlayersScreen, SamePerson};
use crate::progress::Progress;
use crate::projector::{Podium, Projector};
use crate::ranking::RankingScreen;
use crate::received::Received;
use crate::result::ResultScreen;
use crate::settings::SettingsScreen;
use crate::term::AllResults;
use crate::together::{Choosing, MatchResult, tidy_names};
use crate::who_is_playing::WhoIsPlaying;
use crate::workout_done::WorkoutDone;
use afterglow_app::occasion::{ChosenGame, MatchSetup, Workout};
use afterglow_app::{App, Occasion, Sound};
use afterglow_history::Invitation;

/// Where an address leads on this device and today. It may be old, or someone else's.
pub fn meant_by(place: Place, app: &App) -> Option<Place> {
    let is_here = |player| app.history.people().has(player);
    Some(match place {
        // The game's deck was deleted, or is on another device.
        Place::Game(setup)
            if app.decks.playable(&app.history, setup).own_cards().is_none()
                && setup.own_cards().is_some() =>
        {
            Place::Menu
        }
        Place::WorkoutDone if !app.setups().workouts().has_summary(app.platform.stamp()) => {
            Place::Menu
        }
        Place::Question(kind) => Place::new_game(app, kind),
        Place::Played(id, Some(challenge), rival) if app.history.game(id).is_none() => {
            Place::Challenge(Invitation { rival, ..challenge.into() })
        }
        Place::Daily(day) => {
            Place::Daily(day.filter(|&day| can_be_played(day, app.platform.stamp().day())))
        }
        Place::Match(it) => Place::Match(MatchSetup { names: tidy_names(&it.names), ..it }),
        Place::GamesOf(player) if !is_here(player) => return None,
        Place::SamePerson(one, other) if !is_here(one) || !other.is_none_or(is_here) => {
            return None;
        }
        place => place,
    })
}

/// Readies the app for a place, and makes its screen. `None` if the place can't be opened.
pub fn enter(place: &Place, app: &mut App) -> Option<Box<dyn OpenScreen>> {
    // Another copy of the program may have added to what these show.
    if matches!(
        place,
        Place::Players | Place::Progress | Place::Ranking(_) | Place::Term | Place::Daily(_)
    ) {
        app.refresh();
    }
    app.transfers.clear();
    Some(match *place {
        Place::Menu => open(Menu::default()),
        Place::MoreGames => open(MoreGames::default()),
        Place::WithOthers => open(WithOthers),
        Place::Question(kind) => screens_of(kind).question()?,
        Place::Game(setup) => {
            on_ready(Occasion::Chosen(ChosenGame::new(app.setups(), setup)), app)?
        }
        Place::Practice(ref practice) => on_ready(Occasion::Practice(practice.clone()), app)?,
        Place::Challenge(ref invitation) => {
            let invitation = app.challenges().completed(invitation.clone());
            if !invitation.is_whole() {
                return Some(open(ChallengesScreen::new(&invitation.text())));
            }
            if !invitation.participant.is_empty() {
                app.players.play_as(&mut app.history, &mut app.settings, &invitation.participant);
            }
            if let Some((game, rival)) = app.challenges().answer_to(&invitation) {
                return enter(&Place::Played(game, None, rival), app);
            }
            let invitation = Invitation { participant: String::new(), ..invitation };
            on_ready(Occasion::of_invitation(app.setups(), app.players.turns(), invitation), app)?
        }
        Place::Workout => on_ready(Occasion::Workout(Workout::next(app.setups())), app)?,
        Place::WorkoutDone => {
            app.leave();
            open(WorkoutDone::new(app))
        }
        Place::Together(ref plan) => open(Choosing::new(app, plan)),
        // A match that is over goes on to its result by itself.
        Place::Match(ref together) => on_ready(Occasion::Together(together.clone()), app)?,
        Place::Who(ref asking) => {
            if let Asking::NextTurn(_) = asking {
                app.leave();
                app.players.take_turns();
            }
            open(WhoIsPlaying::new(asking.clone()))
        }
        Place::Played(id, _, ref rival) => {
            app.reopen_result(id, rival.clone())?;
            open(ResultScreen::new(app))
        }
        Place::Past(id) => {
            app.open_past(id)?;
            open(ResultScreen::new(app))
        }
        Place::Board => in_play(app)?,
        Place::MatchResult(ref names) => open(MatchResult::new(app, names.clone())),
        Place::Result => open(ResultScreen::new(app)),
        Place::Settings => {
            // The screen says whether there is a sound device, so that must be found out.
            app.platform.sound(Sound::Prepare);
            open(SettingsScreen)
        }
        Place::Players => open(PlayersScreen::default()),
        Place::GamesOf(player) => open(GamesOf::new(player)),
        Place::SamePerson(player, other) => open(SamePerson::new(player, other)),
        Place::Progress => open(Progress::default()),
        Place::Daily(day) => open(DailyScreen::new(day)),
        Place::Challenges(ref typed) => open(ChallengesScreen::new(typed)),
        Place::Ranking(challenge) => open(RankingScreen::new(challenge)),
        Place::Podium(challenge) => open(Podium::new(challenge)),
        Place::Term => open(AllResults::default()),
        Place::Projector(challenge) => open(Projector(challenge)),
        Place::YourCards => open(YourCards::default()),
        Place::Deck(deck) => open(app.history.decks().get(deck).map(|_| DeckPage::new(deck))?),
        Place::OfferedDeck(ref deck) => open(OfferedDeck::new(*deck.clone())),
        Place::AddWords(deck, ref pasted) => open(AddWords::new(app, deck, pasted)),
        Place::AddPhotos(deck) => open(AddPhotos::new(deck)),
        Place::Pair(deck, pair) => open(PairEditor::new(app, deck, pair)?),
        Place::DeckDetails(deck) => open(DeckDetails::new(app, deck)?),
        Place::NewChallenge(deck) => open(NewChallenge::new(app, deck)?),
        Place::Learn(deck) => {
            app.start_round(deck)?;
            in_play(app)?
        }
        Place::Learnt(round) => {
            let screen = RoundDone::new(app, app.history.game(round)?)?;
            app.leave();
            open(screen)
        }
        Place::LearnOptions(deck) => open(OptionsOfLearn(deck)),
        Place::OurDeck(deck) => open(ChooseLanguage(deck)),
        Place::Received(ref text) => open(Received::new(text)),
    })
}

/// The screen of the game that the app has under way.
fn in_play(app: &App) -> Option<Box<dyn OpenScreen>> {
    screens_of(app.play()?.setup().kind())
        .screen_in_play()
        .or_else(|| Some(open(PlayScreen::new(app)?)))
}

/// Puts this occasion's game on Ready, and makes its screen.
fn on_ready(occasion: Occasion, app: &mut App) -> Option<Box<dyn OpenScreen>> {
    app.open(occasion)?;
    Some(open(PlayScreen::new(app)?))
}
