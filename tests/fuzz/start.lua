--- Gives driver.c the target that LUAMINO_FUZZ_TARGET names. It first fills the
--- folder LUAMINO_FUZZ_FOLDER with the target's samples, and with a dictionary for libFuzzer.
local files = require("luamino.files")
local system = require("luamino.system")
local text = require("host.base.text")

package.path = system.data_folder .. "/tests/?.lua;" .. package.path
local targets = require("fuzz.targets")

--- libFuzzer sees no comparison that Lua makes. So it is told the short strings of each script that
--- the samples run.
local function dictionary(target, samples)
  local scripts, entries, known = {}, { '"\\x00"\n' }, {}
  debug.sethook(function()
    scripts[debug.getinfo(2, "S").source] = true
  end, "c")
  for _, sample in ipairs(samples) do
    pcall(target.try, sample)
  end
  debug.sethook()
  for script in pairs(scripts) do
    local source = script:find("^@.*/scripts/") and text.read_bytes(script:sub(2), 1 << 20) or ""
    for quoted in source:gsub("require%b()", ""):gmatch('"[^"\n]*"') do
      local read = #quoted > 2 and #quoted < 24 and not known[quoted] and load("return " .. quoted)
      known[quoted] = true
      entries[#entries + 1] = read
          and ('"%s"\n'):format(read():gsub("%W", function(character)
            return ("\\x%02x"):format(character:byte())
          end))
        or nil
    end
  end
  return table.concat(entries)
end

return function()
  local name, folder = os.getenv("LUAMINO_FUZZ_TARGET"), assert(os.getenv("LUAMINO_FUZZ_FOLDER"))
  local target = targets.all[name] or error("the targets are: " .. table.concat(targets.names, " "))
  local samples = targets.samples(name)
  for number, sample in ipairs(samples) do
    assert(files.replace(("%s/corpus/sample%d"):format(folder, number), sample))
  end
  assert(files.replace(folder .. "/dictionary", dictionary(target, samples)))
  return target
end
