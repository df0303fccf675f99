## Refusals by the rules. Each says why, and what would work.

refusal =
    .name_empty = A name needs at least one character.
    .name_too_long = That name has { $length } characters. Shorten it to { $most } or fewer.
    .name_not_plain = “{ $name }” cannot be a name, because it holds a mention, a link, Markdown or an invisible character. Use plain words, such as Rust Bucket.
    .name_taken = The name **{ $name }** is taken, and letter case makes no difference. Choose another.
    .unknown_name =
        There is no { $kind ->
            [obstruction] vehicle or obstacle
            [type] vehicle type
           *[other] { $kind }
        } called “{ $name }”.
    .too_many_vehicles = A table holds at most { $most } vehicles. Remove one first.
    .too_many_obstacles = A table holds at most { $most } obstacles. Remove one first.
    .too_many_corners = A table’s polygons can have at most { $most } corners in all. Simplify or remove some.
    .overlap = **{ $name }** would overlap **{ $other }**. They may touch, but move one of them clear.
    .off_table = **{ $name }** would be off the table, which is { $width } × { $height } mm. Put it further in.
    .no_room = There is no free space for it. Clear some, or give a place with `at`.
    .corner_count = A polygon needs from 3 to { $most } different corners, and this has { $count }.
    .self_crossing = That polygon crosses itself or has no area. List its corners in order round the edge.
    .side_needed = The { $template } template bends, so it needs a `side`: left or right.
    .nose_needed = A slide from the { $template } template can swing either way, so it needs a `nose`: left or right.
    .spin_too_far = A spin is at most { $most }° either way. Give a `spin` from -{ $most } to { $most }.
    .ignores_itself = **{ $name }** cannot ignore itself. Take it out of `ignore`.
    .left_the_table = **{ $name }** has left the table. Bring it back with `/vehicle place` or `/undo`.
    .bend_too_tight = A bend of radius { $radius } mm would fold over itself. The radius must be at least half the width: { $least } mm.
    .file_too_big = The file is too big. The limit is { $most } MB.
    .file_empty = The file is empty.
    .file_not_text = This is not Unicode text. Save it as UTF-8, in TOML or JSON.
    .file_syntax = This is not valid { $syntax }: { $detail }. Mend that and try again.
    .newer_format = The file is in format { $found }, and this referee reads up to format { $known }. Upgrade the referee.
    .unknown_key = There is no key “{ $key }” here.
    .repeated_key = The key “{ $key }” is given twice. Remove one.
    .missing_key = This is missing or empty. Add it.
    .wrong_type =
        This must be { $expected ->
            [number] a number, such as 120 or 12.5
            [whole] a whole number
            [flag] true or false
            [text] text in quotes
            [list] a list in square brackets
           *[table] a table of keys and values
        }.
    .not_finite = This must be a finite number, such as 120 or 12.5.
    .too_small = This must be at least { $least }.
    .too_large = This must be at most { $most }.
    .too_long = This is too long. The limit is { $most }.
    .one_outline = Give exactly one of `circle`, `box` and `polygon`.
    .bad_piece = Give either `straight`, or both `radius` and an `angle` that is not zero.
    .no_move = There is no move to rule on. Add a `move` with a `vehicle` and a `template`.
did-you-mean = Did you mean **{ $nearest }**?
choose-from = Try { $known }.

## Refusals by the bot

error-no-game = There is no game in this channel. Start one with `/game new`.
error-game-over = That belongs to a game that has ended. `/board` shows the current one, if there is one.
error-stale = That control is out of date, so nothing was changed. Use the newest message, or `/board` to get a fresh one.
error-not-yours = That question is for { $player }, so nothing was changed.
error-host-only = Only the game’s host, { $host }, or a server manager can do that. You can start your own game in a thread.
error-no-vehicles = There is no vehicle on the table. Add one with `/vehicle add`.
error-which-vehicle = Say which vehicle, with the `vehicle` option.
error-place-where = Say where **{ $name }** goes, with `at` (such as `C4`), `heading` (such as `east`) or both.
error-one-shape = Give one shape: `length` and `width`, or `radius`, or `corners`.
error-map-too-big = That map needs a table of at least { $width } × { $height } mm. Leave the size out, or leave the map out.
error-undo-too-far =
    { $possible ->
        [0] There is nothing to undo.
        [one] Only one action can be undone. Use `/undo` by itself.
       *[other] Only { $possible } actions can be undone. Ask for that many, or fewer.
    }
error-bad-place = I cannot read “{ $text }” as a place. Try a grid cell (`C4`), millimetres (`300,120`) or lengths (`30cm 12in`).
error-bad-heading = I cannot read “{ $text }” as a heading. Try a compass point (`north`, `SW`) or degrees (`135`).
error-bad-length = I cannot read “{ $text }” as a length for `{ $option }`. Try `120`, `12cm` or `4.5in`.
error-length-out-of-range = `{ $option }` must be from { $least } to { $most } mm. A number with no unit is in millimetres.
error-out-of-range = `{ $option }` must be from { $least } to { $most }.
error-not-a-number =
    `{ $option }` must be a { $whole ->
        [yes] whole number
       *[no] number
    }, and “{ $text }” is not one.
error-not-a-flag = `{ $option }` must be true or false, and “{ $text }” is neither.
error-option-missing = `/{ $command }` needs `{ $option }`.
error-option-twice = The option “{ $option }” is given twice.
error-word-left-over = I cannot tell what “{ $text }” is for. Put the name of an option and a colon before it: { $options }.
error-which-command = Try { $commands }.
error-no-such-control =
    { $count ->
        [0] There are no controls to press yet. Try `/game new` or `/board`.
       *[other] The controls are numbered from 1 to { $count }.
    }
error-download = I could not fetch that file from Discord. Attach it again.
error-unreadable = Cannot read { $path }: { $detail }.
error-unwritable = Cannot write { $path }: { $detail }.
error-unexpected = Something went wrong on my side. `/board` shows how things stand. If it happens again, give whoever runs the bot this reference: `{ $reference }`.
