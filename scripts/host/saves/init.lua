--- A player's settings, records and mods as one file, to take to another machine or to a browser.
local Mod = require("host.mods.mod")
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local install = require("host.editors.install")
local mods = require("host.mods")
local msgpack = require("host.base.msgpack")
local on_close = require("host.base.on_close")
local records = require("host.saves.records")
local system = require("luamino.system")
local text = require("host.base.text")
local validate = require("host.base.validate")
local zstd = require("luamino.zstd")

local saves = {}

--- Any version of the format starts with the first, and this one with the second.
local SIGNATURE, START = "Luamino saves ", "Luamino saves 1\n"

local MAX_BYTES, LEVEL = 256 << 20, 3

local SAVES = validate.record({
  settings = validate.optional(validate.type("string")),
  mods = validate.map(validate.type("string")),
  records = records.validator,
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

--- The installed mods' files, by their paths in the mods folder.
---@return table<string, string>
local function read_mods()
  local contents = {}
  for _, name in ipairs(files.list(mods.folder()) or {}) do
    local root = files.real_path(mods.folder() .. "/" .. name)
    local kind = root and (files.info(root) or {}).type
    if root and kind == "file" then contents[name] = read(root) end
    if root and kind == "folder" then
      local mod = Mod.new("folder", root, root, "")
      for _, path in ipairs(fault.check(root, mod:walk(true))) do
        contents[name .. "/" .. path] = mod:file_of(path) and read(root .. "/" .. path) or nil
      end
    end
  end
  return contents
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
  local saved = { settings = settings, mods = read_mods(), records = records.export() }
  local bytes = msgpack.encode(saved)
  if #bytes > MAX_BYTES then
    fault.usage("%s: the saves are over the limit of %d MB", path, MAX_BYTES >> 20)
  end
  fault.check(path, files.replace(path, START .. zstd.compress(bytes, LEVEL)))
  return #saved.records.games
end

---@param path string
---@return { settings: string?, mods: table<string, string>, records: luamino.SavedRecords }
local function decode(path)
  local bytes = read(path)
  if not saves.is_at(path) then fault.usage("%s: it is not a file of Luamino's saves", path) end
  if bytes:sub(1, #START) ~= START then
    fault.usage("%s: it was written by a newer version of Luamino", path)
  end
  local saved = msgpack.decode(zstd.decompress(bytes, #START + 1, MAX_BYTES) or "")
  local place = SAVES(saved)
  if place then fault.usage("%s: it is damaged%s", path, place ~= "" and ", at " .. place or "") end
  for name in pairs(saved.mods) do
    if ("/" .. name .. "/"):find("/[./]") or name:find("[\\\0]") then
      fault.usage("%s: it is damaged: a mod's file is named '%s'", path, name)
    end
  end
  return saved
end

--- Each is installed as if it had been dropped on the window, so none takes another's place.
---@param contents table<string, string>
---@param problems string[]
---@return integer added
local function add_mods(contents, problems)
  local folder, added = ("%s/.import-%d"):format(folders.data, system.process_id), 0
  local _ <close> = on_close(function()
    for path in pairs(contents) do
      while path and os.remove(folder .. "/" .. path) do
        path = path:match("^(.*)/")
      end
    end
    os.remove(folder)
  end)
  for path, bytes in pairs(contents) do
    local whole = folder .. "/" .. path
    local made, cause = files.make_folder(whole:match("^(.*)/"))
    if made then
      made, cause = files.replace(whole, bytes)
    end
    if not made then table.insert(problems, ("%s: %s"):format(path, cause)) end
  end
  for _, name in ipairs(files.list(folder) or {}) do
    local ok, result, is_new = fault.catch(install, folder .. "/" .. name)
    if not ok then
      table.insert(problems, (result.message:gsub(folder:gsub("%p", "%%%0") .. "/", "")))
    end
    added = added + (ok and is_new and 1 or 0)
  end
  return added
end

--- The settings that it replaces are kept beside it.
---@param settings string
local function replace_settings(settings)
  local path, backup = settings_path(), folders.config .. "/settings-before-import.txt"
  local old = files.info(path) and read(path)
  if old == settings then return end
  fault.check(folders.config, files.make_folder(folders.config))
  if old then fault.check(backup, files.replace(backup, old)) end
  fault.check(path, files.replace(path, settings))
end

--- Adds a file's games and mods to the player's, and takes its settings. A file that is damaged
--- raises a usage fault, and changes nothing.
---@param path string
---@return { games: integer, mods: integer } added
---@return string[] problems of the mods that could not be installed
function saves.import(path)
  local saved, problems = decode(path), {}
  local games = records.import(saved.records, path)
  if saved.settings then replace_settings(saved.settings) end
  return { games = games, mods = add_mods(saved.mods, problems) }, problems
end

return saves
