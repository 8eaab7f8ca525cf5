--- The engine and the shipped rules, under which a server runs every match. A client that has other
--- ones is sent the server's.
local Mod = require("host.mods.mod")
local Sources = require("host.sandbox.sources")
local archive = require("host.online.archive")
local core = require("luamino.core")
local fault = require("host.base.fault")
local files = require("luamino.files")
local limits = require("host.online.limits")
local packed_mod = require("host.mods.packed")
local system = require("luamino.system")

local engine = {}

---@class luamino.OnlineEngine
---@field api integer
---@field modules table<string, string> by name, as "engine.boot"
---@field shipped luamino.Mod
---@field digest integer
---@field is_installed boolean

---@param folders table<string, table<string, string>>
---@return table<string, string>
local function flatten(folders)
  local contents = {}
  for folder, paths in pairs(folders) do
    for path, bytes in pairs(paths) do
      contents[folder .. "/" .. path] = bytes
    end
  end
  return contents
end

---@param api integer
---@param folders table<string, table<string, string>> `engine` and `rules`
---@param is_installed boolean
---@return luamino.OnlineEngine
local function new(api, folders, is_installed)
  local modules = {}
  for path, source in pairs(folders.engine or {}) do
    modules["engine." .. path:gsub("%.lua$", ""):gsub("/init$", ""):gsub("/", ".")] = source
  end
  if not modules["engine.boot"] then fault.usage("the server sent no engine") end
  return {
    api = api,
    modules = modules,
    shipped = packed_mod("luamino", folders.rules or {}),
    digest = core.hash(archive.join(flatten(folders))),
    is_installed = is_installed,
  }
end

---@type luamino.OnlineEngine?, table<string, table<string, string>>, string?
local installed, installed_files, packed = nil, {}, nil

--- This program's own. It is read once, so every room shares it.
---@return luamino.OnlineEngine
function engine.installed()
  if installed then return installed end
  for _, name in ipairs({ "engine", "rules" }) do
    local root = system.data_folder .. "/scripts/" .. name
    local folder = Mod.new("folder", fault.check(root, files.real_path(root)), root, name)
    installed_files[name] = {}
    for _, path in ipairs(fault.check(root, folder:paths())) do
      installed_files[name][path] = fault.check(path, folder:read(path, limits.UNPACKED_BYTES))
    end
  end
  installed = new(Sources.api, installed_files, true)
  return installed
end

--- The message that brings the installed engine to a client.
---@return luamino.Message
function engine.message()
  local api = engine.installed().api
  packed = packed or archive.pack(flatten(installed_files))
  return { type = "engine", api = api, files = packed }
end

--- Reads a server's message. Raises a usage fault if it holds no engine that can run here.
---@param message luamino.Message
---@return luamino.OnlineEngine
function engine.read(message)
  if message.api < 2 or message.api > Sources.api then
    fault.usage("the server's engine is for API %d, which this Luamino cannot run", message.api)
  end
  return new(message.api, archive.unpack(message.files or ""), false)
end

return engine
