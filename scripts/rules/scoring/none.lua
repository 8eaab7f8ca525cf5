---@type luamino.Scoring
return { kind = "scoring", title = "None", description = "Leaves the score to the mode." }
