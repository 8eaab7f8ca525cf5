--- Everything that is fuzzed, by name. A target's `try` takes any bytes, and raises an error if they
--- show a bug. It returns whether they were accepted. Its `samples` are bytes to start from, as are
--- the files in corpus/NAME.
---
--- The fuzzer follows the lines of Lua that run in the host, and with `is_in_rules` those in rules
--- states too. That is slow, so a target may end it for the rest of an input, with `debug.sethook()`.
local files = require("luamino.files")
local sorted_keys = require("host.base.sorted_keys")
local system = require("luamino.system")
local text = require("host.base.text")

local FOLDER = system.data_folder .. "/tests/fuzz/"

local targets = { all = {} }

local GROUPS = { "bindings" }
for name in ("export network scripts stored text"):gmatch("%S+") do
  table.insert(GROUPS, "readers." .. name)
end
if package.preload["luamino.draw"] then table.insert(GROUPS, "readers.window") end

for _, group in ipairs(GROUPS) do
  for name, target in pairs((require("fuzz." .. group))) do
    targets.all[name] = target
  end
end
targets.names = sorted_keys(targets.all)

function targets.samples(name)
  local samples, folder = { table.unpack(targets.all[name].samples or {}) }, FOLDER .. "corpus/"
  for _, file in ipairs(files.list(folder .. name) or {}) do
    table.insert(samples, assert(text.read_bytes(folder .. name .. "/" .. file, 1 << 20)))
  end
  return samples
end

return targets
