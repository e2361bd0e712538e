"""Log odds of winning for each feature of `outlook`. Written by benchmarks/fit_outlook.py."""

WEIGHTS = (
    -5.175,  # base
    0.082,  # hp
    1.808,  # log hp
    -0.405,  # log hp, near the end
    0.099,  # max hp, far from the end
    0.394,  # energy
    0.380,  # energy, near the end
    0.284,  # income by turns
    5.841,  # strength
    1.110,  # strength by turns
    0.455,  # next hand
    0.088,  # room
    -0.050,  # no room
    0.051,  # punch
    1.866,  # punch, near the end
    -0.099,  # deck size
    -1.228,  # thin deck
    -0.722,  # doomed cards
    0.237,  # brace
    -0.016,  # guards
    0.702,  # held
    -0.228,  # held cost
    -0.492,  # held tax
    -0.248,  # held toll
    -0.194,  # held menace
    0.302,  # held spoils
    0.367,  # end of turn
    -0.423,  # hazards ahead
    -0.103,  # cost ahead
    -0.237,  # toll ahead
    -0.141,  # menace ahead
    0.775,  # spoils ahead
    -3.653,  # near the end
    1.218,  # at the door
    -0.128,  # dawdling
    -0.481,  # lateness
)
