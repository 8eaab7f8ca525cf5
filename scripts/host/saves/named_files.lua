--- The skins, and the playground's drafts, in a file of saves. Each is some bytes under a name.
local ask_page = require("host.base.ask_page")
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local sorted_keys = require("host.base.sorted_keys")
local system = require("luamino.system")
local text = require("host.base.text")
local unicode = require("luamino.unicode")

local named_files = {}

local MAX_BYTES = 64 << 20

--- A browser's drafts are the page's. The desktop only keeps them, to pass them on.
---@alias luamino.NamedFiles "skins"|"playground"

---@param kind luamino.NamedFiles
---@return table<string, string>
function named_files.export(kind)
  if kind == "playground" and system.os == "web" then return ask_page("read_drafts") or {} end
  local contents, folder = {}, folders.data .. "/" .. kind
  for _, name in ipairs(files.list(folder) or {}) do
    local path = folder .. "/" .. name
    if (files.info(path) or {}).type == "file" then
      contents[name] = fault.check(path, text.read_bytes(path, MAX_BYTES))
    end
  end
  return contents
end

---@param kind luamino.NamedFiles
---@param name string
---@param bytes string
local function write(kind, name, bytes)
  if kind == "playground" and system.os == "web" then
    if ask_page("add_draft", { name = name, text = bytes }) then return end
    return fault.usage("%s: the browser would not store this draft", name)
  end
  local folder = folders.data .. "/" .. kind
  fault.check(folder, files.make_folder(folder))
  fault.check(folder .. "/" .. name, files.replace(folder .. "/" .. name, bytes))
end

--- Adds those that are not here. One whose name is taken gets a number.
---@param kind luamino.NamedFiles
---@param saved table<string, string>
---@param problems string[] gains those that cannot be written
function named_files.import(kind, saved, problems)
  local is_here, is_taken = {}, {}
  for name, bytes in pairs(next(saved) and named_files.export(kind) or {}) do
    is_here[bytes], is_taken[unicode.fold(name)] = true, true
  end
  for _, name in ipairs(sorted_keys(saved)) do
    local stem, ending = name:match("^(.-)(%.?[^.]*)$")
    local free, number = name, 1
    while is_taken[unicode.fold(free)] do
      number = number + 1
      free = ("%s %d%s"):format(stem, number, ending)
    end
    if not is_here[saved[name]] then
      local ok, problem = fault.catch(write, kind, free, saved[name])
      if not ok then table.insert(problems, "a file was left out: " .. problem.message) end
      is_taken[unicode.fold(free)] = true
    end
  end
end

return named_files
