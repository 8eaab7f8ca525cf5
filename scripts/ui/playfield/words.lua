--- The words that a scene shows, in the player's language.
local format = require("ui.text.format")
local rates = require("ui.playfield.rates")
local strings = require("ui.text.strings")

local words = {}

--- The keys of the strings that any scene can write in English, and have translated.
---@type table<string, string>
local KEYS = {}
-- stylua: ignore
for _, key in ipairs({
  "game.hold", "game.next", "game.score", "game.level", "game.lines", "game.time", "game.pieces",
  "game.won", "game.lost", "versus.round", "versus.won", "versus.lost", "versus.draw",
  "game.go", "game.attack",
}) do
  KEYS[strings.all("en")[key]] = key
end

---@param name luamino.Callout
---@param event luamino.Event
---@param info luamino.Info
---@return string
local function callout(name, event, info)
  if name == "message" then return strings.translate(event.text, info.translations) end
  if name == "level" then return strings.get("game.level_up", { level = event.level }) end
  if name == "chain" then return strings.get("game.chain", { count = event.chain }) end
  if name == "clear" then
    return strings.find("game.clear_" .. event.lines)
      or strings.get("game.clear_many", { count = event.lines })
  end
  local text = strings.get("game." .. name, { piece = event.piece, count = event.combo })
  local count = name == "back_to_back" and math.tointeger(event.back_to_back_count)
  return count and ("%s ×%d"):format(text, count) or text
end

---@param info luamino.Info
---@param name_of fun(player: integer): string?
---@return luamino.SceneWords
function words.of_game(info, name_of)
  return {
    name = name_of,
    field = function(field)
      local title, text = format.field(field, info)
      return title, text, field.max and field.format == "number" and format.number(field.max) or nil
    end,
    rates = function(view)
      return rates(view, info, "short")
    end,
    callout = function(name, event)
      return callout(name, event, info)
    end,
  }
end

--- Translates what a scene writes: by its own translations, the game's, or ours.
---@param text string
---@param own table<string, table<string, string>>
---@param info luamino.Info
---@return string
function words.translate(text, own, info)
  local key = KEYS[text] or ("scene." .. text)
  if next(own) then
    local translated = strings.translate(text, own)
    if translated ~= text then return translated end
  end
  return strings.find(key) or strings.translate(text, info.translations)
end

return words
