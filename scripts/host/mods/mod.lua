--- The files of one mod: a script, a folder or a zip file. Nothing outside it can be read.
local archive = require("luamino.archive")
local files = require("luamino.files")
local sorted_keys = require("host.base.sorted_keys")
local text = require("host.base.text")
local unicode = require("luamino.unicode")

local MB = 1024 * 1024
local MAX_FILES, MAX_BYTES, MAX_DEPTH = 2000, 64 * MB, 8

--- A zip file may be far larger than its mod, since hidden folders such as `.git` are never read.
local MAX_ZIP = 1024 * MB

--- Paths within a mod are relative to its top, with "/" between their parts.
---@class luamino.Mod
---@field name string
---@field alias string? what others are told in place of a name that is private
---@field key string the alias or the name, made unique in this process
---@field form "script"|"folder"|"zip"|"loose" loose is the folder around a script given by its path
---@field root string the real path
---@field shown string the path as the user knows it
---@field unpacked { stamp: string, files: table<string, string|true>?, cause: string? }?
local Mod = {}
Mod.__index = Mod

Mod.MANIFEST, Mod.MAX_DEPTH = "mod.json", MAX_DEPTH

---@param form "script"|"folder"|"zip"|"loose"
---@param root string
---@param shown string
---@param name string
---@return luamino.Mod
function Mod.new(form, root, shown, name)
  return setmetatable({ form = form, root = root, shown = shown, name = name, key = name }, Mod)
end

--- The id of the script at a path, or nil if the path is not that of a script.
---@param path string
---@return string?
function Mod.id_of(path)
  return path:match("^.*/([^/]+)%.[Ll][Uu][Aa]$") or path:match("^([^/]+)%.[Ll][Uu][Aa]$")
end

--- Notepad and TextEdit add ".txt" to a name, and the desktop then hides it.
Mod.MISNAMED = "an editor has added .txt to its name; rename it without that"

--- Whether a path is that of a script which was saved as a text document.
---@param path string
---@return boolean
function Mod.is_misnamed(path)
  return path:lower():find("%.lua%.txt$") ~= nil
end

--- The path that `relative` leads to from the file `from`; nil if that is outside the mod.
---@param from string
---@param relative string
---@return string?
function Mod.beside(from, relative)
  relative = relative:gsub("\\", "/")
  if relative:find("^/") or relative:find("[\0:]") then return nil end
  local parts = {}
  for part in (from:gsub("[^/]*$", "") .. relative):gmatch("[^/]+") do
    if part == ".." then
      if not table.remove(parts) then return nil end
    elseif part ~= "." then
      parts[#parts + 1] = part
    end
  end
  return table.concat(parts, "/")
end

--- A zip file's scripts, unpacked again if it has changed. Its other files are only named.
---@protected
---@return table<string, string|true>? files
---@return string? cause
function Mod:unpack()
  local info, cause = files.info(self.root)
  if not info then return nil, cause end
  if not self.unpacked or self.unpacked.stamp ~= info.stamp then
    local contents
    if info.size > MAX_ZIP then
      cause = ("it is over the limit of %d MB"):format(MAX_ZIP // MB)
    else
      contents, cause = archive.unpack(self.root, MAX_FILES, MAX_BYTES, Mod.id_of)
    end
    self.unpacked = { stamp = info.stamp, files = contents, cause = cause }
  end
  return self.unpacked.files, self.unpacked.cause
end

--- The file on disk that changes when a path does. It need not exist, or be fit to read.
---@param path string
---@return string
function Mod:holder_of(path)
  return (self.form == "script" or self.form == "zip") and self.root or self.root .. "/" .. path
end

--- The file on disk that holds a path, if that is a plain file within the mod, links followed.
---@param path string
---@return string? file
---@return string? cause
function Mod:file_of(path)
  if ("/" .. path):find("/%.") then return nil, "hidden files are not part of a mod" end
  if self.form == "zip" then
    local contents, cause = self:unpack()
    if contents and contents[path] then return self.root end
    return nil, cause or "there is no such file"
  end
  if self.form == "script" then
    if path == self.shown:match("[^/]*$") then return self.root end
    return nil, "a mod of one file has no others; put its files together in a folder"
  end
  local real = files.real_path(self.root .. "/" .. path)
  local info = real and files.info(real)
  if not (real and info and info.type == "file") then return nil, "there is no such file" end
  if real:sub(1, #self.root + 1) == self.root .. "/" then return real end
  return nil, "it is a link to somewhere outside the mod"
end

--- The name that is `wanted`, or else the first that differs only in letter case or in how its
--- accents are encoded.
---@param names string[] sorted
---@param wanted string
---@return string?
local function closest(names, wanted)
  local folded, found = unicode.fold(wanted), nil
  for _, name in ipairs(names) do
    if name == wanted then return name end
    found = found or unicode.fold(name) == folded and name or nil
  end
  return found
end

--- A zip file's paths, sorted.
---@private
---@return string[]? paths
---@return string? cause
function Mod:packed_paths()
  local contents, cause = self:unpack()
  if not contents then return nil, cause end
  return sorted_keys(contents)
end

--- Why a path that is not there may seem to be.
---@param path string
---@return string?
function Mod:why_missing(path)
  if self.form ~= "script" and self:file_of(self:spelling_of(path .. ".txt")) then
    return Mod.MISNAMED
  elseif self.form == "zip" and path:find("[\x80-\xff]") then
    return "there is no such file; Windows may have packed its name in an older encoding, "
      .. "so make the zip file with `luamino pack`"
  end
end

--- A path as the mod's own file spells it, so that a mod finds the same files on every system. If
--- there is no such file, the path is returned as it is.
---@param path string
---@return string
function Mod:spelling_of(path)
  if self.form == "script" then return path end
  if self.form == "zip" then
    if (self:unpack() or {})[path] then return path end
    return closest(self:packed_paths() or {}, path) or path
  end
  local whole = self.root .. "/" .. path
  if files.real_path(whole) == whole then return path end
  local found = ""
  for part in path:gmatch("[^/]+") do
    local name = closest(files.list(self.root .. found) or {}, part)
    if not name then return path end
    found = found .. "/" .. name
  end
  return found:sub(2)
end

---@param path string
---@param limit integer in bytes
---@return string? bytes
---@return string? cause
function Mod:read(path, limit)
  local file, cause = self:file_of(path)
  if not file then return nil, cause end
  if self.form ~= "zip" then return text.read_bytes(file, limit) end
  local bytes = self.unpacked.files[path]
  if bytes == true then
    local contents
    contents, cause = archive.unpack(file, MAX_FILES, MAX_BYTES, function(other)
      return other == path
    end)
    if not (contents and contents[path]) then return nil, cause or "there is no such file" end
    bytes = contents[path]
  end
  ---@cast bytes string
  if #bytes <= limit then return bytes end
  return nil, ("it is over the limit of %d KB"):format(limit // 1024)
end

--- The paths of a folder mod's files. Hidden files, and those that macOS adds, are left out, and no
--- link to a folder is followed.
---@param is_whole? boolean go to any depth, and fail if a folder cannot be read
---@return string[]? paths
---@return string? cause
function Mod:walk(is_whole)
  local paths, folders, count = {}, { { "", 0 } }, 0
  for _, folder in ipairs(folders) do
    local names, cause = files.list(self.root .. "/" .. folder[1])
    if is_whole and not names then return nil, cause end
    for _, name in ipairs(names or {}) do
      local path = folder[1] .. name
      local whole = self.root .. "/" .. path
      if name ~= "__MACOSX" then
        count = count + 1
        if count > MAX_FILES then return nil, ("it has over %d files"):format(MAX_FILES) end
        if (files.info(whole) or {}).type ~= "folder" then
          paths[#paths + 1] = path
        elseif (is_whole or folder[2] < MAX_DEPTH) and files.real_path(whole) == whole then
          table.insert(folders, { path .. "/", folder[2] + 1 })
        end
      end
    end
  end
  return paths
end

--- The paths of its files. Hidden files, and those that macOS adds, are left out.
---@return string[]? paths
---@return string? cause
function Mod:paths()
  if self.form == "script" then return { self.shown:match("[^/]*$") } end
  if self.form == "zip" then return self:packed_paths() end
  return self:walk()
end

--- The paths of its scripts, sorted.
---@return string[]? paths
---@return string? cause
function Mod:scripts()
  local paths, cause = self:paths()
  if not paths then return nil, cause end
  local scripts, misnamed = {}, nil
  for _, path in ipairs(paths) do
    if Mod.id_of(path) then scripts[#scripts + 1] = path end
    misnamed = misnamed or Mod.is_misnamed(path) and path or nil
  end
  if misnamed and not scripts[1] then
    return nil, (self.form == "script" and "" or misnamed .. ": ") .. Mod.MISNAMED
  end
  table.sort(scripts)
  return scripts
end

--- How a message names one of its files.
---@param path string
---@return string
function Mod:show(path)
  if self.form == "script" then return self.shown end
  return self.shown == "" and path or self.shown:gsub("/$", "") .. "/" .. path
end

return Mod
