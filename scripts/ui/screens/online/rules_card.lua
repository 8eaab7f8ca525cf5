--- What a room says of its rules, and a picture of them.
local Preview = require("ui.playfield.preview")
local busy = require("host.base.busy")
local clean = require("host.online.messages").clean
local fault = require("host.base.fault")
local paint = require("ui.look.paint")
local sorted_keys = require("host.base.sorted_keys")
local strings = require("ui.text.strings")
local words = require("ui.screens.online.words")

---@class luamino.RulesCard
---@field preview? luamino.Preview
---@field private client luamino.Client
---@field private tried? table the rules that the picture is of
---@field private translations? table their own
local Card = { HEIGHT = 84 }
Card.__index = Card

---@param client luamino.Client
---@return luamino.RulesCard
function Card.new(client)
  return setmetatable({ client = client }, Card)
end

--- Follows a change of rules. If they are slow to load, any input does without the picture.
function Card:refresh()
  local client = self.client
  if self.tried == client.rules or assert(client.room).is_playing then return end
  self.tried, self.preview, self.translations = client.rules, nil, nil
  busy.attempt("input", fault.catch, function()
    local session <close> = client:try_rules()
    self.preview, self.translations = Preview.of(session), session.info.translations
  end)
end

--- What differs from the mode as it comes.
---@param about table the room's `rules`
---@param setup table
---@return string
local function changes(about, setup)
  local parts = { about.has_mod and strings.get("online.has_mod") or nil }
  for _, id in ipairs(setup.with or {}) do
    parts[#parts + 1] = id:match("[^/]*$")
  end
  for _, name in ipairs(sorted_keys(setup.options or {})) do
    parts[#parts + 1] = ("%s: %s"):format(name, setup.options[name])
  end
  return clean(table.concat(parts, " · "), 200)
end

---@param box luamino.Box
function Card:draw(box)
  local client, x, width = self.client, box.x + 14, box.w - 28
  local about = assert(client.room).rules
  if not about then
    paint.text(strings.get("online.no_rules"), x, box.y + 24, { color = "muted", width = width })
    return
  end
  local mode, match = words.split_title(about.title, self.translations)
  paint.text(clean(mode, 80), x, box.y + 20, { font = "heading", size = 26, width = width })
  local line = strings.get("online.first_to", { match = clean(match, 80), rounds = about.rounds })
  paint.text(line, x, box.y + 47, { size = 15, width = width })
  local style = { size = 13, color = "muted", width = width }
  paint.text(changes(about, (client.rules or {}).setup or {}), x, box.y + 68, style)
end

return Card
