---@meta _

--- Where a game starts from. These fields go into a `luamino.Setup` as they are.
---@class luamino.Situation
---@field board string[]? rows from the top, "." for empty
---@field queue string[]?
---@field hold string?
