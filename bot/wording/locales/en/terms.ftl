## The game's own words

template =
    .short = Short
    .medium = Medium
    .long = Long
    .gentle = Gentle
    .turn = Turn
    .hard = Hard
    .hairpin = Hairpin
    .veer = Veer
    .swerve = Swerve
side =
    .left = left
    .right = right
manoeuvre =
    .reverse = reverse
    .slide = slide
    .spin = spin { $angle }° { $side }
orientation =
    .head-on = head-on
    .t-bone = T-bone
    .tailgate = tailgate
type =
    .car = Car
    .buggy = Buggy
    .performance_car = Performance Car
    .truck = Truck
    .bike = Bike
    .bike_with_sidecar = Bike with Sidecar
    .drag_racer = Drag Racer
    .ice_cream_truck = Ice Cream Truck
    .ambulance = Ambulance
    .monster_truck = Monster Truck
    .heavy_truck = Heavy Truck
    .bus = Bus
    .tank = Tank
    .war_rig = War Rig
    .gyrocopter = Gyrocopter
    .helicopter = Helicopter
weight =
    .light = lightweight
    .middle = middleweight
    .heavy = heavyweight
obstacle =
    .wall = Wall
    .building = Building
    .rock = Rock
    .post = Post
    .barrier = Barrier
    .barrel = Barrel
    .crate = Crate
    .cone = Cone
ground =
    .road = road
    .rough = rough ground
    .treacherous = treacherous ground
colour =
    .red = Red
    .blue = Blue
    .green = Green
    .yellow = Yellow
    .purple = Purple
    .orange = Orange
    .white = White
    .black = Black
language =
    .en = English
    .ru = Русский
map =
    .scrapyard = Scrapyard
    .open = Open ground
    .empty = Empty table
compass =
    .n = north
    .ne = north-east
    .e = east
    .se = south-east
    .s = south
    .sw = south-west
    .w = west
    .nw = north-west
compass-short =
    .n = N
    .ne = NE
    .e = E
    .se = SE
    .s = S
    .sw = SW
    .w = W
    .nw = NW

## Small parts of sentences

more = { $count } more
nobody = the referee
untitled = Untitled table
millimetres = { $amount } mm
degrees = { $amount }°
heading-near = roughly { $point } ({ $degrees }°)
off-table-by = off the table, beyond { $cell }
team = team { $colour }
lying = in { $cell }, lying { $facing }
in-cell = in { $cell }
whereabouts = in { $cell }, facing { $facing }

## Labels in pictures

picture =
    .template = template
    .lane = slide
    .start = start
    .stop = stop
    .backs-up = backs up from here
    .road = road
    .rough = rough
    .treacherous = treacherous
    .wreck = wreck
    .explosion = explodes
    .gear = gear
    .hazards = hazards
    .hull = hull
    .clear = clear
    .unsafe = hits something or leaves the table
    .original = original final position
    .contact = contact
    .solid = solid
    .destructible = destructible
    .destroyed = destroyed
    .ignored = ignored
    .squeezed = squeezed past
    .off-table = off the table
    .head-on = head-on
    .t-bone = T-bone
    .tailgate = tailgate
picture-title = { $name }: { $manoeuvre }
picture-sandbox = Sandbox · action { $number }
picture-example = Example
alt-move = A diagram of the move, from above.
alt-board =
    The table from above, with { $vehicles ->
        [one] one vehicle
       *[other] { $vehicles } vehicles
    } and { $obstacles ->
        [one] one obstacle
       *[other] { $obstacles } obstacles
    }.
