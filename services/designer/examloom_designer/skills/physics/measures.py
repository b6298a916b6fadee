"""The quantities that several skills share, with each country's letters."""

from examloom_designer.skills.physics.quantities import Measure

TIME = Measure("time", "t", "s", ("min", "60"))
DISTANCE = Measure("distance", "s d d", "m", ("km", "1000"))
SPEED = Measure("speed", "v", "m/s")
ACCELERATION = Measure("acceleration", "a", "m/s^2")
MASS = Measure("mass", "m", "kg", ("g", "0.001"))
FORCE = Measure("force", "F", "N", ("kN", "1000"))
WEIGHT = Measure("weight", "F_G W P", "N")
WORK = Measure("work", "W", "J", ("kJ", "1000"))
POWER = Measure("power", "P", "W", ("kW", "1000"))
VOLTAGE = Measure("voltage", "U V U", "V")
CURRENT = Measure("current", "I I i", "A", ("mA", "0.001"))
RESISTANCE = Measure("resistance", "R", "Ω", ("kΩ", "1000"))
