//! The screens with no shell: a test finds a part by its name, sends an event, and reads the next
//! page. Time is simulated.

mod boards;
mod challenges;
mod confirmations;
mod daily;
mod deck_page;
mod decks;
mod double_click;
mod focus_and_speech;
mod history;
mod keeping;
mod later_start;
mod learn;
mod lesson;
mod lists;
mod nback;
mod pairs;
mod people;
mod playing;
mod progress;
mod quiz;
mod quiz_results;
mod reminder;
mod result;
mod rig;
mod robustness;
mod shapes;
mod simon;
mod storage;
mod study;
mod term;
mod together;
mod tries;
mod turning;
mod way_back;
mod workout;
