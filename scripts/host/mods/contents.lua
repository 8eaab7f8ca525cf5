--- Reads and writes all the files of a mod, to copy it.
local Mod = require("host.mods.mod")
local archive = require("luamino.archive")
local busy = require("host.base.busy")
local fault = require("host.base.fault")
local files = require("luamino.files")
local on_close = require("host.base.on_close")
local system = require("luamino.system")
local text = require("host.base.text")

local MAX_FILES, MAX_BYTES = 2000, 64 * 1024 * 1024

--- A mod's files by their paths in it. A script or a zip file is the one path "".
---@alias luamino.Contents table<string, string>

--- Hidden files are left out, and so is whatever a link reaches outside the folder.
---@param root string a real path
---@param shown string
---@return luamino.Contents
local function read_folder(root, shown)
  local mod, contents = Mod.new("folder", root, shown, ""), {}
  local room = MAX_BYTES
  for _, path in ipairs(fault.check(shown, mod:walk(true))) do
    local info = mod:file_of(path) and files.info(root .. "/" .. path)
    if info then
      room = room - info.size
      if room < 0 then fault.usage("%s: it is over the limit of %d MB", shown, MAX_BYTES >> 20) end
      contents[path] = fault.check(mod:show(path), mod:read(path, info.size))
    end
  end
  return contents
end

--- A zip file that its hidden files take over the limit is read as the folder that it holds.
---@param real string
---@param shown string
---@return luamino.Contents
local function read(real, shown)
  local info = fault.check(shown, files.info(real))
  if info.type == "folder" then return read_folder(real, shown) end
  if info.size > MAX_BYTES and not Mod.id_of(real) then
    fault.check(shown, Mod.new("zip", real, shown, ""):scripts())
    local function wants()
      busy.check_in()
      return true
    end
    local contents = fault.check(shown, archive.unpack(real, MAX_FILES, MAX_BYTES, wants))
    return contents --[[@as luamino.Contents]]
  end
  return { [""] = fault.check(shown, text.read_bytes(real, MAX_BYTES)) }
end

--- Removes the files that `write` made, and the folders that this leaves empty.
---@param root string
---@param contents luamino.Contents
local function remove(root, contents)
  for path in pairs(contents) do
    while path ~= "" and os.remove(root .. "/" .. path) do
      path = path:match("^(.*)/") or ""
    end
  end
  os.remove(root)
end

--- The copy is made under a hidden name, so that half a mod is never listed.
---@param target string
---@param contents luamino.Contents
local function write(target, contents)
  if contents[""] then return fault.check(target, files.replace(target, contents[""])) end
  local part = ("%s/.part-%d"):format(target:match("^(.*)/"), system.process_id)
  local _ <close> = on_close(function()
    remove(part, contents)
  end)
  for path, bytes in pairs(contents) do
    local whole = part .. "/" .. path
    fault.check(target, files.make_folder(whole:match("^(.*)/")))
    local file <close> = fault.check(target, io.open(whole, "wb"))
    fault.check(target, file:write(bytes))
    fault.check(target, file:flush())
  end
  fault.check(target, os.rename(part, target))
end

return { read = read, write = write, remove = remove }
