--- Writing mods and running the program on them.
local json = require("luamino.json")
local t = require("support.test")

local mods = {}

--- The source of a definition whose `body` starts on line 2.
function mods.source(kind, body)
  return ('return { kind = "%s",\n%s\n}\n'):format(kind, body or "")
end

function mods.write(name, kind, body)
  return t.write(name, mods.source(kind, body))
end

--- A mode that shows which it is by its score.
function mods.scoring(name, score, body)
  local hook = ("on_start = function(game) game.score = game.score + %s end,"):format(score)
  return mods.write(name, "mode", hook .. (body or ""))
end

local function crc32(bytes)
  local crc = 0xffffffff
  for at = 1, #bytes do
    crc = crc ~ bytes:byte(at)
    for _ = 1, 8 do
      crc = crc >> 1 ~ (crc & 1) * 0xedb88320
    end
  end
  return crc ~ 0xffffffff
end

--- Writes a zip file of entries { name, contents }, stored as they are. An entry may be a `link`,
--- or claim another `size`.
function mods.zip(name, entries)
  local body, index, offset = {}, {}, 0
  for i, entry in ipairs(entries) do
    local path, contents = entry[1], entry[2]
    local size, mode = entry.size or #contents, entry.link and 0xa1ff or 0x81a4
    local common = ("<I2I2I2I4I4I4I4I2I2"):pack(
      10,
      0,
      0,
      0,
      crc32(contents),
      #contents,
      size,
      #path,
      0
    )
    body[i] = "PK\3\4" .. common .. path .. contents
    index[i] = "PK\1\2\30\3" .. common .. ("<I2I2I2I4I4"):pack(0, 0, 0, mode << 16, offset) .. path
    offset = offset + #body[i]
  end
  index = table.concat(index)
  local ending = ("<I4I2I2I4I4I2"):pack(0, #entries, #entries, #index, offset, 0)
  return t.write(name, table.concat(body) .. index .. "PK\5\6" .. ending)
end

--- Runs the program, asserts its exit status, and returns its messages and its output.
function mods.run(status, ...)
  local done = t.luamino({ ... })
  t.equal(done.status, status, "the exit status, after " .. done.err)
  return done.err, done.out
end

function mods.sim(...)
  return assert(json.decode(select(2, mods.run(0, "sim", ...))))
end

--- Runs a command line in which the program is called `luamino`.
function mods.shell(line)
  return t.shell(('luamino() { %s "$@"; }; %s'):format(t.quote(t.binary), line))
end

--- The first command that a run of `check` printed.
function mods.command_in(messages)
  return assert(messages:match("\n  (luamino sim [^\n]*)"), messages)
end

return mods
