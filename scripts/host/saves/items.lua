--- The menu's choices and the editors' unsaved work in a file of saves.
local menu_choices = require("host.settings.menu_choices")
local msgpack = require("host.base.msgpack")
local unsaved = require("host.editors.unsaved")
local validate = require("host.base.validate")

local items = {}

--- By the name of a file here, by kind, and by the item's own name.
---@alias luamino.SavedItems table<string, table<string, table<string, table>>>

local FILES = { choices = menu_choices, work = unsaved }

local shapes = {}
for name, source in pairs(FILES) do
  local kinds = {}
  for kind, item in pairs(source.KINDS) do
    kinds[kind] = validate.map(item)
  end
  shapes[name] = validate.record(kinds)
end
items.validator = validate.record(shapes)

---@return luamino.SavedItems
function items.export()
  return { choices = menu_choices.file():load(), work = unsaved.file():load() }
end

local EDITORS = { pieces = "the Piece lab", board = "the board editor", custom = "Custom game" }

--- Adds the items that are not here, and the favourites. Nothing that is here is replaced.
---@param saved luamino.SavedItems
---@param problems string[] gains the unsaved work that had to be left out
function items.import(saved, problems)
  for file_name, source in pairs(FILES) do
    local file = source.file()
    local ours = file:load()
    for kind in pairs(source.KINDS) do
      for name, theirs in pairs(saved[file_name][kind]) do
        local own = ours[kind][name] or theirs
        if kind == "modes" then own.favourite = own.favourite or theirs.favourite end
        if EDITORS[kind] and msgpack.encode(own) ~= msgpack.encode(theirs) then
          local problem = "unsaved work in %s was left out, since you have your own there"
          table.insert(problems, problem:format(EDITORS[kind]))
        end
        ours[kind][name] = own
      end
      file:keep(kind, ours[kind])
    end
  end
end

return items
