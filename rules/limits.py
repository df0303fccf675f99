"""Bounds on what a player may ask for, set well above real use."""

VEHICLES = 64
OBSTACLES = 500
SURFACES = 100
PLAYERS = 8
TEAM_VEHICLES = 8
ROSTER_VEHICLES = 16
ITEMS = 24
TEAMS = 25
CANS = 999
GATES = 24
ROSTER_BYTES = 4 * 1024 * 1024
CORNERS = 200
# So that an export, at full precision, always fits the size of file that can be imported.
CORNERS_IN_ALL = 16_000
FILE_BYTES = 1024 * 1024
RECORD_BYTES = 32 * 1024 * 1024
NAME_LENGTH = 48
TITLE_LENGTH = 200
TEMPLATE_PIECES = 16
SPIN = 90

# Millimetres.
TABLE_SIDE = (100, 10_000)
VEHICLE_SIDE = (1, 1_000)
TEMPLATE_WIDTH = (1, 500)
COORDINATE = 100_000
