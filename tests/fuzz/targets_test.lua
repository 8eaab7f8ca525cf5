local core = require("luamino.core")
local t = require("support.test")
local targets = require("fuzz.targets")

local TRIES = 25

--- Puts a few random bytes in the place of a few of the sample's.
local function mutate(sample, random)
  local noise, at = {}, random:integer(math.min(1, #sample), #sample)
  for i = 1, random:integer(1, 5) do
    noise[i] = string.char(random:integer(0, 255))
  end
  return sample:sub(1, at) .. table.concat(noise) .. sample:sub(at + random:integer(1, 4))
end

local function as_hex(bytes)
  return ("%02x"):rep(#bytes):format(bytes:byte(1, -1))
end

for _, name in ipairs(targets.names) do
  t.test(name .. " accepts a sample, and survives them all with a few bytes changed", function()
    local samples, random, accepted = targets.samples(name), core.random(1, name), false
    local function try(bytes)
      local ok, result = xpcall(targets.all[name].try, debug.traceback, bytes)
      if not ok then error(("%s: %s"):format(as_hex(bytes:sub(1, 100)), result)) end
      return result
    end
    for _, sample in ipairs(samples) do
      accepted = try(sample) or accepted
    end
    assert(accepted, "every sample is refused, so the fuzzer would not get far")
    for i = 1, TRIES do
      try(mutate(samples[i % #samples + 1], random))
    end
  end)
end
