--- Makes a replay of today's engine look like that of another version.
local older = {}

local BOOT = "engine\0engine.boot"

local SHIFT_SEED = [[
local use = entries.use
function entries.use(name)
  use(name)
  for _, key in ipairs({ "load", "start" }) do
    local entry = entries[key]
    entries[key] = function(setup, ...)
      setup.seed = setup.seed + 1
      return entry(setup, ...)
    end
  end
end
]]

--- Its engine plays alike, but has other bytes and other names for its modules.
function older.rename_engine(replay)
  local sources = {}
  for key, answer in pairs(replay.sources) do
    if key:find("^engine\0") then
      answer = { (answer[1]:gsub('"engine%.', '"engine.old.')) }
      key = key == BOOT and key or key:gsub("\0engine%.", "\0engine.old.")
    end
    sources[key] = answer
  end
  replay.sources = sources
  return replay
end

--- Its engine deals other pieces from a seed, so that only that engine passes its checks.
function older.change_engine(replay)
  older.rename_engine(replay)
  replay.sources[BOOT] = { replay.sources[BOOT][1] .. SHIFT_SEED }
  replay.setup.seed = replay.setup.seed - 1
  return replay
end

return older
