--- The modes in the menu's order, under their groups.
local catalog = require("host.catalog")
local listings = require("ui.text.listings")
local strings = require("ui.text.strings")

local modes = {}

local PARTS = { "pieces", "rotation", "randomizer", "scoring", "with" }

---@return { title: string, modes: luamino.Listing[] }[] groups
---@return string[] problems with mods
function modes.grouped()
  local entries, problems = catalog.at_hand("mode")
  local groups, ids, by_id = {}, listings.of_kind(entries, "mode")
  for index, id in ipairs(ids) do
    local entry = by_id[id]
    if index == 1 or entry.group ~= by_id[ids[index - 1]].group then
      local title = entry.group and strings.translate(entry.group, entry.translations)
      table.insert(groups, { title = title or strings.get("menu.mods"), modes = {} })
    end
    table.insert(groups[#groups].modes, entry)
  end
  return groups, problems
end

--- How the menu gets back to a game: by a listed mode, or else by an entry that is made for it.
---@param play luamino.Play
---@return string? id
---@return table? entry
function modes.entry_of(play)
  local request, info = play.request, play.session.info
  if request.match or play.session.sources.sealed then return nil end
  local parts, is_plain = {}, true
  for _, name in ipairs(PARTS) do
    parts[name] = request[name]
    if request[name] and not (name == "with" and #request.with == 0) then is_plain = false end
  end
  for _, entry in ipairs(is_plain and catalog.at_hand("mode") or {}) do
    if entry.script == info.script then return entry.id end
  end
  local entry = { id = "", parts = parts, title = info.title, description = info.description }
  parts.mode, entry.translations = request.mode, info.translations
  return entry.id, entry
end

return modes
