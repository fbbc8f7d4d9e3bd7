// What Rust tells of each view. `src/frame.rs` has the same types.

export interface Frame {
  /** Whether the document's elements must change to show this frame. */
  changesDocument: boolean;
  visit: number;
  /** For each step from the menu, what follows the `#`. */
  addresses: string[];
  title: string;
  language: string;
  hasBoard: boolean;
  game: "none" | "paused" | "running";
  hasUnsavedWork: boolean;
  confirmation: { control: string; words: string; isFailure: boolean } | null;
  /** When to ask for the next frame, on the clock of `performance.now()`. */
  nextChange: number | null;
  /** Where the focus goes when what had it is gone. */
  usualFocus: string | null;
  look: Look;
  /** The theme, in a frame that has other colours or sizes than the one before. */
  newTheme: Theme | null;
  /** Where the focus must go now. */
  focus: string | null;
  announcements: string[];
  /** What is to be typed at the cursor of the field that gets the focus. */
  typed: string | null;
  copied: string | null;
  shared: string | null;
  installs: boolean;
  prints: boolean;
}

export interface Theme {
  /** The declarations of the theme's variables. */
  variables: string;
  /** The declarations that a panel tries in turn until its parts fit. */
  fittingSizes: string[];
  background: string;
}

export interface Look {
  isLight: boolean;
  isSmall: boolean;
  reducedMotion: boolean;
  showsFocus: boolean;
}
