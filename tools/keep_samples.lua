--- Saves one of everything that Luamino stores, as this release writes it, for every later release
--- to open: build/tests/run-lua tools/keep_samples.lua [--again]
--- `--again` replaces the samples of this version, and is only for one that is not yet released.
--- It needs node, Chromium and the packages of package.json, which `./dev web test` installs.
local Scratch = require("bench.support.scratch")
local files = require("luamino.files")
local folders = require("host.base.folders")
local json = require("host.base.json")
local saves = require("host.saves")
local shell = require("host.base.shell")
local system = require("luamino.system")

local ROOT = system.data_folder
package.path = ("%s/?.lua;%s/tests/?.lua;%s"):format(ROOT, ROOT, package.path)

local games = require("tools.samples.games")
local online = require("tools.samples.online")
local player = require("tools.samples.player")

---@param arguments string[]
return function(arguments)
  local home = ("%s/tests/host/records/kept/%s"):format(ROOT, system.version)
  if arguments[1] == "--again" then Scratch.remove(home) end
  assert(not files.info(home), home .. " is already there, and a sample is never made again")
  folders.config, folders.data = home, home
  local expected = { games = {}, journals = {} }
  expected.choices, expected.work = player.items()
  expected.settings, expected.manifests = player.settings(), player.mods()

  -- The file of saves has only these first games, so that it stays small.
  games.play_mods(expected)
  games.leave_alone(expected)
  expected.exported = { games = #expected.games, journals = { expected.journals[1] } }
  saves.export(home .. "/exported.saves")

  games.play_shipped(expected)
  games.leave_with_bots(expected)
  online.play(home, expected)
  games.add_records(expected)
  games.share(expected, ("%s/tests/host/replay/kept/%s-"):format(ROOT, system.version))
  Scratch.remove(home .. "/drafts")
  assert(files.replace(home .. "/expected.json", json.encode(expected) .. "\n"))
  local script = shell.quote(ROOT .. "/tools/samples/browser.js")
  assert(os.execute(("node %s %s"):format(script, shell.quote(home))))
  return 0
end
