import = Import
import-about = Bring your games from another device, with a backup or a history file.
export-about = CSV is for a spreadsheet, with a row for each round. For a study, export every answer with its time.
export-csv = Export CSV
mine = Mine
everyones = Everyone’s
imported = { $file }: { $new ->
    [one] 1 new game
   *[other] { $new } new games
 }, { $known } already here.
not-imported = { $problem } Nothing was imported from this file.
transfer-waiting = Waiting for the file…
transfer-saved = Saved { $file }
transfer-cancelled = No file was chosen.
transfer-no-dialog = No file dialog opened. Install xdg-desktop-portal or zenity, and try again. For stored games, a terminal has “afterglow export” and “afterglow import”.
notice-history = The history is not being kept, but you can play on. { $problem }
notice-settings = The settings are not being kept, but you can play on. { $problem }
notice-settings-set-aside = The settings were damaged, so the usual ones are used. Your games are not affected.
notice-brief = Something could not be saved.
cause-disk-full = The disk is full. Free some space.
cause-denied = It is read-only, or access was denied. Check its permissions.
cause-damaged = It is damaged, and was left as it is. Move it away to start afresh.
cause-newer = It comes from a newer Afterglow. Update to use it.
cause-busy = Another copy of Afterglow is keeping it busy. Try again soon.
cause-refused = The browser refused storage. Allow this site to keep data.
cause-missing = There is no such file or folder. Check the name.
cause-folder = This is a folder, not a file.
cause-too-large = It is larger than the limit of { $n } MB. Split it between lines.
cause-line = line { $line }: { $fault }
line-csv = This is CSV, which can’t be imported. Use a history file (.jsonl).
line-cut-off = The line is cut off. Copy or export the file again.
line-too-long = The line is longer than the limit of { $n } MB.
line-encoding = This is not UTF-8 or UTF-16 text. Use the file as it was exported.
line-not-a-game = This is not a game from Afterglow ({ $reason }).
line-field = “{ $field }” has an impossible value.
line-unsupported = The recorded inputs don’t support its “{ $field }”.
cause-damaged-in-browser = What the browser has stored is damaged. Clear this site’s data to start afresh.
cause-damaged-game = The game is damaged. Importing a backup mends it.
cause-not-a-folder = There is a file where a folder is needed. Move it away, or choose another folder.
file-utf-32 = This text was saved as UTF-32. Save it as UTF-8, or use the file as it was exported.
game-is-damaged = Game { $id } ({ $details }) is damaged. Importing a backup mends it.
game-is-newer = Game { $id } ({ $details }) comes from a newer Afterglow. Update to use it.
more-unreadable = And { $n } more.
games-left-out = { $n ->
    [one] 1 game can’t be read and is left out. It stays in the history.
   *[other] { $n } games can’t be read and are left out. They stay in the history.
 }
imported-mended = { $n ->
    [one] 1 damaged game was mended.
   *[other] { $n } damaged games were mended.
 }
imported-different = { $n ->
    [one] 1 game was left out, because a different game has the same id ({ $id }).
   *[other] { $n } games were left out, because different games have the same ids (the first is { $id }).
 }
notice-game = This game can’t be opened. { $problem }
notice-player-deleted = The player “{ $name }” was deleted in another window.
much-paused = paused too often to compare
result-much-paused = With so many pauses, this result is not compared with others.
not-lasting = This browser may delete your games and cards, for instance after a week without a visit. A backup keeps them safe.
installs-apart = On your home screen, Afterglow keeps them for good, but starts empty. Save a backup, choose Share and Add to Home Screen or Dock, and there press Progress, Files and Import.
keep-backup = Save a backup
keep-later = Not now
export-backup = Export a backup
export-only-unstored = The stored history is out of reach, so an export holds only the games that could not be saved. Export them before you leave.
export-presses = Export every answer
separator = CSV separator
separator-comma = Comma
separator-semicolon = Semicolon
separator-about = If the file opens as one long column, choose another. It is then saved again.
backup-about = A backup holds every player and game. Keep it safe, or import it on another device.
separator-semicolon-point = Semicolon, decimal point
file-other-kind = This kind of file can’t be read. Save it as text, CSV or .xlsx, with no password.
file-damaged = The file is damaged. Save it again, or ask for it again.
file-locked = The file needs a password. Save it without one.
file-too-much-inside = Unpacked, it is larger than the limit of { $n } MB. Save only the part that you need.
file-too-many-members = It holds more than the limit of { $n } files. Unpack it, and choose those that you need.
file-too-deep = It is packed more than { $n } times over. Unpack it first.
file-too-many-cells = The table is larger than the limit of { $n } cells. Copy the part that you need into a new file.
file-readers-missing = The part of Afterglow that reads files did not load. Check the connection, and try again.
