--- The modes in the menu's order, under their groups.
local discover = require("ui.discover")
local library = require("host.library")
local strings = require("ui.strings")

local modes = {}

--- Other groups follow these, and then the modes that name none.
local FIRST_GROUPS = { "Modern", "More ways to play", "Console", "Arcade", "Practice", "Textbook" }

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

return modes
