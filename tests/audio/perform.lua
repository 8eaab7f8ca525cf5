--- Runs the Lua in its first argument with a sound player, whose assets are files.
local Player = require("ui.sound")
local Settings = require("host.settings")
local system = require("luamino.system")
local text = require("host.text")

return function(arguments)
  local settings = Settings.load()
  local player = Player.new(settings, text.warn)
  local function read(asset)
    return text.read_bytes(asset, 1 << 24)
  end
  local function sleep(seconds)
    system.sleep(math.floor(seconds * 1e9))
  end
  player:set_game(read)
  assert(load("local player, settings, read, sleep = ... " .. arguments[1]))(
    player,
    settings,
    read,
    sleep
  )
  return 0
end
