--- The piece sets that are being edited. Edits to each set are kept apart, so looking at another
--- loses none, and no set's own file is ever written.
local mods_folder = require("host.editors.mods_folder")
local pieces = require("host.editors.pieces")
local resolve = require("host.mods.resolve")
local sorted_keys = require("host.base.sorted_keys")

---@class luamino.OpenSets
---@field set string the id of the set that is open, or `OpenSets.NEW`
---@field rotation string
---@field edits table<string, luamino.PieceDefinition[]> by the set that they started from
local OpenSets = {}
OpenSets.__index = OpenSets

--- Stands for a set that was started from nothing.
OpenSets.NEW = ""

local FIRST_SET = "tetrominoes"

--- Opens a set that has edits, if there is one.
---@param edits? table<string, luamino.PieceDefinition[]> from an earlier run
---@return luamino.OpenSets
function OpenSets.new(edits)
  local self = setmetatable({ rotation = "srs", edits = edits or {} }, OpenSets)
  self.set = self:edited()[1] or FIRST_SET
  return self
end

--- The sets that have edits, sorted. The set that one started from need not exist any more.
---@return string[]
function OpenSets:edited()
  return sorted_keys(self.edits)
end

--- Drops the edits of the open set.
function OpenSets:discard()
  self.edits[self.set] = nil
  if self.set == OpenSets.NEW then self.set = FIRST_SET end
end

--- The pieces of the open set. Raises a fault if it is broken.
---@return luamino.PieceDefinition[]
function OpenSets:pieces()
  return self.edits[self.set] or pieces.read(self.set)
end

--- An id by which the engine can load the open set as it stands.
---@param title string
---@return string
function OpenSets:loadable(title)
  local edited = self.edits[self.set]
  return edited and resolve.pin(mods_folder.draft("drawn", pieces.script(edited, title)))
    or self.set
end

--- Adds, replaces or removes a piece of the open set.
---@param index integer
---@param piece luamino.PieceDefinition?
function OpenSets:put(index, piece)
  local list = self:pieces()
  if piece then
    list[index] = piece
  else
    table.remove(list, index)
  end
  self.edits[self.set] = list
end

--- Opens a set of one piece.
---@param piece luamino.PieceDefinition
function OpenSets:start(piece)
  self.set, self.edits[OpenSets.NEW] = OpenSets.NEW, { piece }
end

--- Saves the open set as a new mod, and opens that.
---@param title string
---@return string path
function OpenSets:save(title)
  local path =
    mods_folder.save(mods_folder.name_for(title, "pieces"), pieces.script(self:pieces(), title))
  self.edits[self.set] = nil
  self.set = resolve.pin(path):sub(2) .. "/" .. path:match("([^/]*)%.lua$")
  return path
end

return OpenSets
