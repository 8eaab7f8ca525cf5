--- Runs the Lua in its first argument with a sound player, whose assets are files.
local Player = require("ui.sound")
local Settings = require("host.settings")
local background = require("host.base.background")
local system = require("luamino.system")
local text = require("host.base.text")

return function(arguments)
  local settings = Settings.load()
  local function read(asset)
    return text.read_bytes(asset, 1 << 24)
  end
  local player = Player.new(settings, read, text.warn)
  local function sleep(seconds)
    system.sleep(math.floor(seconds * 1e9))
  end
  function player.music(_, playing, name, moment)
    moment = moment or {}
    moment.seconds = system.now() / 1e9
    if not Player.music(player, playing, name, moment) then return end
    background.finish()
    Player.music(player, playing, name, moment)
  end
  assert(load("local player, settings, sleep = ... " .. arguments[1]))(player, settings, sleep)
  return 0
end
