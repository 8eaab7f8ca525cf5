--- Puts new things in the mods folder, and never in the place of what is there.
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local mods = require("host.mods")
local text = require("host.base.text")
local unicode = require("luamino.unicode")

local mods_folder = {}

local MAX_NAME_CHARACTERS = 40

--- Whether a character is safe in a file's name and an id: a letter, an accent or a digit.
---@param code integer
---@return boolean
local function is_plain(code)
  return unicode.category(code):find("^[LMN]") ~= nil
end

--- A file's name, with no extension, for a title.
---@param title string
---@param otherwise string if nothing of the title can be used
---@return string
function mods_folder.name_for(title, otherwise)
  local characters = {}
  for _, code in utf8.codes(text.valid(title)) do
    if #characters == MAX_NAME_CHARACTERS then break end
    characters[#characters + 1] = is_plain(code) and utf8.char(code) or "_"
  end
  local name = unicode.lower(table.concat(characters)):gsub("_+", "_"):gsub("^_", ""):gsub("_$", "")
  return name ~= "" and name or otherwise
end

--- The names that are taken, folded. A mod of any form takes one, as two would share their ids.
---@return table<string, true>
function mods_folder.names()
  local taken = {}
  for _, entry in ipairs(files.list(mods.folder()) or {}) do
    local folded = unicode.fold(entry)
    taken[folded], taken[folded:gsub("%.[^.]*$", "")] = true, true
  end
  return taken
end

--- Has `write` make a file or a folder at a path that is free, while no other process of ours can.
---@param name string a number is added if it is taken
---@param extension string with its dot, or "" for a folder
---@param write fun(path: string)
---@param taken? table<string, true> from `names`, for adding many; it gains this one
---@return string path
function mods_folder.add(name, extension, write, taken)
  local folder = mods.folder()
  fault.check(folder, files.make_folder(folder))
  local _ <close> = fault.check(folder, files.lock(folder))
  local free, number = name, 1
  taken = taken or mods_folder.names()
  while taken[unicode.fold(free)] or files.info(("%s/%s%s"):format(folder, free, extension)) do
    number = number + 1
    free = ("%s_%d"):format(name, number)
  end
  local path = ("%s/%s%s"):format(folder, free, extension)
  taken[unicode.fold(free)] = true
  write(path)
  return path
end

--- Saves a script as a new mod.
---@param name string
---@param script string
---@return string path
function mods_folder.save(name, script)
  return mods_folder.add(name, ".lua", function(path)
    fault.check(path, files.replace(path, script))
  end)
end

--- Writes a script that is being worked on, outside the mods folder, so that it can be played.
---@param name string
---@param script string
---@return string path
function mods_folder.draft(name, script)
  local folder = folders.data .. "/drafts"
  local path = ("%s/%s.lua"):format(folder, name)
  fault.check(folder, files.make_folder(folder))
  if text.read_bytes(path, #script) ~= script then
    fault.check(path, files.replace(path, script))
  end
  return path
end

--- The listings of the mod at a path, with the ids that `catalog.list` gave them.
---@param listings luamino.Listing[]
---@param path string
---@return luamino.Listing[]
function mods_folder.listings_at(listings, path)
  local mod, found = mods.open(path), {}
  for _, listing in ipairs(listings) do
    if mod and mods.split(listing.script) == mod then found[#found + 1] = listing end
  end
  return found
end

return mods_folder
