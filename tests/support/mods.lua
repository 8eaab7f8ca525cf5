--- Writing mods and running the program on them.
local json = require("luamino.json")
local t = require("support.test")
local zip = require("bench.support.zip")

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

--- Writes a zip file of entries { name, contents }, which may be a `link` or claim another `size`.
function mods.zip(name, entries)
  return t.write(name, zip(entries))
end

--- Writes a folder of entries { name, contents }.
function mods.folder(name, entries)
  for _, entry in ipairs(entries) do
    t.write(name .. "/" .. entry[1], entry[2])
  end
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
