--- All that a player has stored as one file, to take to another machine or to a browser.
local copy = require("host.base.copy")
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local items = require("host.saves.items")
local msgpack = require("host.base.msgpack")
local named_files = require("host.saves.named_files")
local records = require("host.saves.records")
local saved_mods = require("host.saves.mods")
local sorted_keys = require("host.base.sorted_keys")
local text = require("host.base.text")
local unfinished = require("host.saves.unfinished")
local validate = require("host.base.validate")
local zstd = require("luamino.zstd")

local saves = {}

--- Any version of the format starts with the first, and this one with the second.
local SIGNATURE, START = "Luamino saves ", "Luamino saves 1\n"

local MAX_BYTES, LEVEL = 256 << 20, 3

---@class luamino.Saves
---@field settings string?
---@field mods table<string, string>
---@field mods_off table<string, string>
---@field records luamino.SavedRecords
---@field unfinished table<string, string>
---@field items luamino.SavedItems
---@field skins table<string, string>
---@field playground table<string, string>

local SAVES = validate.record({
  settings = validate.optional(validate.type("string")),
  mods = validate.map(validate.type("string")),
  mods_off = validate.map(validate.type("string")),
  records = records.validator,
  unfinished = unfinished.validator,
  items = items.validator,
  skins = validate.map(validate.type("string")),
  playground = validate.map(validate.type("string")),
})

---@return string
local function settings_path()
  return folders.config .. "/settings.txt"
end

---@param path string
---@return string
local function read(path)
  return fault.check(path, text.read_bytes(path, MAX_BYTES))
end

--- Whether a file is of saves, going by its first bytes.
---@param path string
---@return boolean
function saves.is_at(path)
  local file <close> = (files.info(path) or {}).type == "file" and io.open(path, "rb") or nil
  return file ~= nil and file:read(#SIGNATURE) == SIGNATURE
end

--- Raises a usage fault if it cannot, or if the path has some other kind of file.
---@param path string
---@return integer games
function saves.export(path)
  local info = files.info(path)
  if info and info.type == "file" and info.size > 0 and not saves.is_at(path) then
    fault.usage("%s: it is not a file of saves, so it is not written over", path)
  end
  local settings = files.info(settings_path()) and read(settings_path()) or nil
  ---@type luamino.Saves
  local saved = {
    settings = settings,
    mods = saved_mods.export("on"),
    mods_off = saved_mods.export("off"),
    records = records.export(),
    unfinished = unfinished.export(),
    items = items.export(),
    skins = named_files.export("skins"),
    playground = named_files.export("playground"),
  }
  local bytes = msgpack.encode(saved)
  if #bytes > MAX_BYTES then
    fault.usage("%s: the saves are over the limit of %d MB", path, MAX_BYTES >> 20)
  end
  fault.check(path, files.replace(path, START .. zstd.compress(bytes, LEVEL)))
  return #saved.records.games + #sorted_keys(saved.unfinished)
end

---@param path string
---@return luamino.Saves
local function decode(path)
  local bytes = read(path)
  if not saves.is_at(path) then fault.usage("%s: it is not a file of Luamino's saves", path) end
  if bytes:sub(1, #START) ~= START then
    fault.usage("%s: it was written by a newer version of Luamino", path)
  end
  local saved = msgpack.decode(zstd.decompress(bytes, #START + 1, MAX_BYTES) or "")
  local place = SAVES(saved)
  if place then fault.usage("%s: it is damaged%s", path, place ~= "" and ", at " .. place or "") end
  for name in pairs(copy(saved.mods, saved.mods_off)) do
    if ("/" .. name .. "/"):find("/[./]") or name:find("[\\\0]") then
      fault.usage("%s: it is damaged: a mod's file is named '%s'", path, name)
    end
  end
  for name in pairs(copy(saved.skins, saved.playground)) do
    if not name:find("^[^./\\\0][^/\\\0]*$") then
      fault.usage("%s: it is damaged: a skin or a draft is named '%s'", path, name)
    end
  end
  return saved
end

--- The settings that it replaces are kept beside it, and so are those of each earlier import.
---@param settings string
local function replace_settings(settings)
  local path, backup = settings_path(), folders.config .. "/settings-before-import.txt"
  local old = files.info(path) and read(path)
  if old == settings then return end
  fault.check(folders.config, files.make_folder(folders.config))
  local number = 1
  while old and files.info(backup) and read(backup) ~= old do
    number = number + 1
    backup = ("%s/settings-before-import-%d.txt"):format(folders.config, number)
  end
  if old then fault.check(backup, files.replace(backup, old)) end
  fault.check(path, files.replace(path, settings))
end

--- Adds what a file has to what the player has, and takes its settings. A file that is damaged
--- raises a usage fault, and changes nothing.
---@param path string
---@return { games: integer, mods: integer } added
---@return string[] problems what was left out, and why
function saves.import(path)
  local saved, problems = decode(path), {}
  local games = records.import(saved.records, path)
  if saved.settings then replace_settings(saved.settings) end
  games = games + unfinished.import(saved.unfinished, problems)
  local mods = saved_mods.import(saved.mods, problems) + saved_mods.import_off(saved.mods_off)
  items.import(saved.items, problems)
  named_files.import("skins", saved.skins, problems)
  named_files.import("playground", saved.playground, problems)
  return { games = games, mods = mods }, problems
end

return saves
