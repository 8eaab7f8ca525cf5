---@meta _

--- A list of stages to win one after another, which gets a map screen.
---@class luamino.Campaign: luamino.Definition
---@field kind "campaign"
---@field stages luamino.CampaignStage[] from 1 to 500 of them

--- One stage of a campaign. It is a mode written in place, so it may also have any setting or hook
--- of a mode, such as `extends`, `goal` and `start`. It is won when that mode is won.
---@class luamino.CampaignStage: luamino.ModeSettings, luamino.ModeHooks
---@field id string the name under which its stars are saved: up to 40 letters, digits, "-" and "_"
---@field title? string its name on the map; by default the id
---@field extends? string|table a mode to start from: an id, a path or a table
---@field with? (string|table)[] modifiers
---@field text? string what to do or learn, shown on the map and beside the game. An action in braces, such as "{hold}", becomes the player's key for it
---@field chapter? string starts a new part of the map, under this heading
---@field stars? table<string, number[]> one figure, and what the second and third stars take, as in `{ time = { 60, 40 } }`. Without this, a win earns all three
---@field after? string[] the ids of earlier stages that must be won first; by default, the stage before it
---@field needs_stars? integer how many stars the player must have in the whole campaign
---@field opponent? luamino.StageOpponent makes the stage a match against a bot
---@field solution? string actions that earn three stars with seed 1, such as "left cw hard". `luamino check` plays them

--- The bot that a stage is played against.
---@class luamino.StageOpponent
---@field name? string what it is called beside its board
---@field bot? string a bot's id or path; by default, one that suits the mode
---@field speed? number its pieces a second; default 0.75
---@field mode? string the mode that it plays; by default, the stage's own
---@field match? string the rules between the boards; default "versus"
---@field rounds? integer the wins that take the match; default 1
