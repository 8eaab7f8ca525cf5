--- A mod to export, and stand-ins for the runtimes, in the test's folder.
local t = require("support.test")

local sample = { TITLE = "Rain: 雨 & <Shine>", PROGRAM = "Rain 雨 & Shine.exe" }

--- The folder `rain`, with a manifest, a picture, a theme and two modes.
function sample.mod()
  local about = '{ "title": "%s", "author": "Ann", "picture": "art/icon.png" }'
  t.write("rain/mod.json", about:format(sample.TITLE))
  t.write("rain/art/icon.png", t.read(t.root .. "/examples/bombs/burst.png"))
  local drizzle = 'return { kind = "mode", title = "Drizzle", gravity = 0, goal = { pieces = 2 } }'
  t.write("rain/drizzle.lua", drizzle)
  t.write("rain/storm.lua", 'return { kind = "mode", title = "Storm", extends = "drizzle" }')
  t.write("rain/wet.lua", 'return { kind = "theme", colors = { background = "#102040" } }')
end

--- The folder `site`, with the outline of what `./dev web` builds.
function sample.site()
  t.write("site/exported.js", 'import "./chunk.js"')
  t.write("site/chunk.js", 'fetch("./code.bin")')
  for name in ("code.bin game.css fonts/ja.bin licences.txt icon.svg playground.js"):gmatch("%S+") do
    t.write("site/" .. name, name)
  end
end

--- Makes `game` a copy of this build that is the game of a mod, and returns its program's path.
--- `program` is one of this build's.
function sample.native_game(mod, program)
  for name in ("luamino.exe OpenAL32.dll licences/a"):gmatch("%S+") do
    t.write("runtime/" .. name, name)
  end
  for name in ("fonts scripts shaders"):gmatch("%S+") do
    t.write("runtime/share/luamino/" .. name, name)
  end
  local run = t.luamino({ "export", "windows", mod, "game", "--runtime", "runtime" })
  t.equal(run.status, 0, run.err)
  local line = "mkdir game/bin && cp %s game/bin/program && cd game/share/luamino && rm scripts shaders "
    .. "&& cp -r %s/scripts . && ln -s %s/shaders %s/tests ."
  local root = t.quote(t.root)
  t.equal(t.shell(line:format(t.quote(program), root, root, root)).status, 0)
  return t.folder .. "/game/bin/program"
end

return sample
