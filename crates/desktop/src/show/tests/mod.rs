//! The shell, worked by raw events and judged by its tree and its shapes. Most tests show pages of
//! their own; `real_screens` shows the game's.

mod any_input;
mod boards;
mod fields;
mod flaws;
mod keys;
mod looks;
mod parts;
mod pointers;
mod readers;
mod real_screens;
mod rig;
mod samples;
mod tour;

use afterglow_page::theme::USUAL_ROOM;
use afterglow_page::{Effect, Event, Means, Page, Size};
use egui::accesskit::Role;
use egui::{Key, Pos2, Rect, pos2, vec2};
use rig::*;
use samples::*;
