--- The actions that every mode has unless it removes them, in the order in which they are shown.
---@type string[]
return { "left", "right", "soft", "hard", "sonic", "cw", "ccw", "flip", "hold" }
