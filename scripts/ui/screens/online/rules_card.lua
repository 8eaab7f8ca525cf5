--- What a room says of its rules.
local clean = require("host.online.messages").clean
local sorted_keys = require("host.base.sorted_keys")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local words = require("ui.screens.online.words")

local rules_card = { HEIGHT = 84 }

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

---@param client luamino.Client
---@param box luamino.Box
function rules_card.draw(client, box)
  local about, x, width = assert(client.room).rules, box.x + 14, box.w - 28
  if not about then
    paint.text(strings.get("online.no_rules"), x, box.y + 24, { color = "muted", width = width })
    return
  end
  local mode, match = words.split_title(about.title)
  paint.text(mode, x, box.y + 20, { font = "heading", size = 26, width = width })
  local line = strings.get("online.first_to", { match = match, rounds = about.rounds })
  paint.text(line, x, box.y + 47, { size = 15, width = width })
  local style = { size = 13, color = "muted", width = width }
  paint.text(changes(about, (client.rules or {}).setup or {}), x, box.y + 68, style)
end

return rules_card
