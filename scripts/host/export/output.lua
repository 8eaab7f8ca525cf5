--- Writes files into a folder, and replaces or removes only those that an earlier export wrote and
--- that nobody has changed since. A hidden file there lists them, each with the hashes it may have.
local core = require("luamino.core")
local fault = require("host.base.fault")
local files = require("luamino.files")
local is_taken = require("host.base.path_is_taken")
local json = require("host.base.json")
local sorted_keys = require("host.base.sorted_keys")
local text = require("host.base.text")
local validate = require("host.base.validate")

local output = {}

local LIST, MAX_FILE = ".luamino-export", 256 * 1024 * 1024
local IS_LIST = validate.map(validate.type("string"))

---@param bytes string
---@return string
local function hash(bytes)
  return ("%016x"):format(core.hash(bytes))
end

output.hash = hash

--- Raises a fault if a folder, which need not exist, lies in one of some others or is one of them.
---@param folder string
---@param others string[]
function output.keep_outside(folder, others)
  local existing = folder
  while not files.info(existing) and existing ~= "." do
    existing = existing:match("^(.+)/[^/]*$") or "."
  end
  local real = fault.check(folder, files.real_path(existing)) .. "/"
  for _, other in ipairs(others) do
    local top = fault.check(other, files.real_path(other)) .. "/"
    if real:sub(1, #top) == top then
      fault.usage("%s is in %s; choose a folder outside it", folder, other)
    end
  end
end

---@param folder string a real path
---@return table<string, string>
local function read_list(folder)
  local path = folder .. "/" .. LIST
  if not is_taken(path) then return {} end
  local list = files.real_path(path) == path and json.decode(text.read(path, MAX_FILE))
  if IS_LIST(list) then fault.usage("%s is not an export's list; choose another folder", path) end
  return list --[[@as table<string, string>]]
end

--- The hash of the plain file at a path, if no link leads to it.
---@param path string
---@return string?
local function hash_at(path)
  if files.real_path(path) ~= path or (files.info(path) or {}).type ~= "file" then return nil end
  local bytes = text.read_bytes(path, MAX_FILE)
  return bytes and hash(bytes)
end

--- The first thing on the way to a file that is not a folder, or that is a link to one.
---@param folder string
---@param path string
---@return string?
local function obstacle(folder, path)
  for stop in path:gmatch("()/") do
    local above = folder .. "/" .. path:sub(1, stop - 1)
    local is_folder = (files.info(above) or {}).type == "folder" and files.real_path(above) == above
    if not is_folder and is_taken(above) then return path:sub(1, stop - 1) end
  end
end

--- Removes a file, and the folders that this leaves empty.
---@param folder string
---@param path string?
local function remove(folder, path)
  while path and os.remove(folder .. "/" .. path) do
    path = path:match("^(.*)/")
  end
end

--- Raises a fault before it writes anything if a file that is not ours is in the way.
---@param shown string the folder, which need not exist
---@param contents luamino.Contents
function output.write(shown, contents)
  fault.check(shown, files.make_folder(shown, true))
  local folder = fault.check(shown, files.real_path(shown))
  local ours, wanted, meanwhile = {}, {}, {}
  for path, hashes in pairs(read_list(folder)) do
    local found = hash_at(folder .. "/" .. path)
    ours[path] = found and hashes:find(found, 1, true) and found or nil
    meanwhile[path] = ours[path]
  end
  local paths = sorted_keys(contents)
  for _, path in ipairs(paths) do
    local other = obstacle(folder, path)
      or not ours[path] and is_taken(folder .. "/" .. path) and path
    if other then
      local message = "%s/%s is not as an export left it; move it away, or choose another folder"
      fault.usage(message, shown, other)
    end
    wanted[path] = hash(contents[path])
    meanwhile[path] = wanted[path] .. " " .. (ours[path] or "")
  end
  local function save(path, bytes)
    fault.check(
      shown .. "/" .. path,
      files.make_folder((folder .. "/" .. path):match("^(.*)/"), true)
    )
    fault.check(shown .. "/" .. path, files.replace(folder .. "/" .. path, bytes))
  end
  -- So that an export which is cut short can be run again.
  save(LIST, json.encode(meanwhile))
  for path in pairs(ours) do
    if not wanted[path] then remove(folder, path) end
  end
  for _, path in ipairs(paths) do
    if ours[path] ~= wanted[path] then save(path, contents[path]) end
  end
  save(LIST, json.encode(wanted))
end

--- Adds a file of a runtime, or all the files of a folder there, to some contents.
---@param contents luamino.Contents
---@param runtime string
---@param path string
function output.gather(contents, runtime, path)
  local whole = runtime .. "/" .. path
  if fault.check(whole, files.info(whole)).type ~= "folder" then
    contents[path] = fault.check(whole, text.read_bytes(whole, MAX_FILE))
    return
  end
  for _, name in ipairs(fault.check(whole, files.list(whole))) do
    output.gather(contents, runtime, path .. "/" .. name)
  end
end

return output
