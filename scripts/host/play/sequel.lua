--- What follows a game, if its mode has said so by a `sequel` event; see docs/modding/puzzles.md.
local sequel = {}

--- Each holds the options that differ from those of the game that has ended.
---@class luamino.Sequel
---@field again? table<string, luamino.OptionValue> to play the same once more
---@field next? table<string, luamino.OptionValue> to go on

--- The options themselves are checked when a game is started with them.
---@param event table
---@return luamino.Sequel? sequel nil for any other event
function sequel.read(event)
  if event.type ~= "sequel" then return nil end
  return {
    again = type(event.again) == "table" and event.again or nil,
    next = type(event.next) == "table" and event.next or nil,
  }
end

--- Lays one of a sequel's ways on over a game's options.
---@param options table<string, luamino.OptionValue>?
---@param changes table<string, luamino.OptionValue>?
---@return table<string, luamino.OptionValue>?
function sequel.options(options, changes)
  if not changes then return options end
  local joined = {}
  for _, layer in ipairs({ options or {}, changes }) do
    for name, value in pairs(layer) do
      joined[tostring(name)] = value
    end
  end
  return joined
end

return sequel
