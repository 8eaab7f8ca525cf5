--- The modes in the menu's order, under their groups.
local discover = require("ui.discover")
local library = require("host.library")
local strings = require("ui.strings")

local modes = {}

--- Other groups follow these, and then the modes that name none.
local FIRST_GROUPS = { "Modern", "More ways to play", "Console", "Arcade", "Practice", "Textbook" }

local PARTS = { "pieces", "rotation", "randomizer", "scoring", "with" }

---@param entry luamino.Listing
---@return { title: string, order: integer?, modes: luamino.Listing[] }
local function new_group(entry)
  if not entry.group then return { title = strings.get("menu.mods"), order = 100, modes = {} } end
  local group = { title = strings.translate(entry.group, entry.translations), modes = {} }
  for order, name in ipairs(FIRST_GROUPS) do
    if name == entry.group then group.order = order end
  end
  return group
end

---@return { title: string, modes: luamino.Listing[] }[] groups
---@return string[] problems with mods
function modes.grouped()
  local entries, problems = library.list("mode")
  local groups, by_name = {}, {}
  for _, entry in ipairs(entries) do
    local name = entry.group or ""
    if entry.kind == "mode" then
      by_name[name] = by_name[name] or new_group(entry)
      if #by_name[name].modes == 0 then table.insert(groups, by_name[name]) end
      table.insert(by_name[name].modes, entry)
    end
  end
  for _, group in ipairs(groups) do
    discover.sort(group.modes)
  end
  return discover.sort(groups), problems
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
  for _, entry in ipairs(is_plain and library.list("mode") or {}) do
    if entry.script == info.script then return entry.id end
  end
  local entry = { id = "", parts = parts, title = info.title, description = info.description }
  parts.mode, entry.translations = request.mode, info.translations
  return entry.id, entry
end

return modes
