--- Where the user's files live: the XDG folders, or all in `LUAMINO_HOME` or Windows's `APPDATA`.
--- An exported game has folders of its own.
local files = require("luamino.files")
local shell = require("host.base.shell")
local standalone = require("host.base.standalone")
local system = require("luamino.system")

local folders = {}

---@param name string
---@return string?
local function variable(name)
  local value = os.getenv(name)
  return value and value ~= "" and shell.with_slashes(value) or nil
end

---@param xdg string
---@param usual string
---@return string
local function find(xdg, usual)
  local base = variable(xdg)
  if not (base and base:find("^/")) then base = (variable("HOME") or ".") .. "/" .. usual end
  if system.os == "windows" then base = variable("APPDATA") or "." end
  -- In a browser it is the page that keeps games apart.
  local game = system.os ~= "web" and standalone.game
  if game then return (variable("LUAMINO_HOME") or base) .. "/luamino-games/" .. game.saves end
  return variable("LUAMINO_HOME") or base .. "/luamino"
end

--- The user's own home folder.
folders.home = system.os == "windows" and variable("USERPROFILE") or variable("HOME") or "/"

--- Settings. Neither this folder nor `data` need exist yet.
folders.config = find("XDG_CONFIG_HOME", ".config")

--- Records, replays, saved progress, and mods in `mods/`.
folders.data = find("XDG_DATA_HOME", ".local/share")

--- Closes the folders to other users, if they exist. One that the user has named is left as it is.
function folders.make_private()
  if variable("LUAMINO_HOME") then return end
  files.make_private(folders.config)
  files.make_private(folders.data)
end

--- The journals of games that are running or were cut short.
---@return string
function folders.journals()
  return folders.data .. "/unfinished"
end

return folders
