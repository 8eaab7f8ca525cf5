--- The canvas as a script sees it: its errors, its limits, shaders' checks, and cells' art.
local Game = require("support.game")
local flatten = require("terminal.drawing")
local glsl = require("engine.canvas.glsl")
local t = require("support.test")

local function drawing(code, before)
  local body = "on_draw = function(_, c)\n" .. code .. "\nend"
  return Game.new({ body = body, before = before }).session:view().drawing
end

t.test("a bad argument, or a limit that is passed, is reported at the script's line", function()
  local cases = {
    ["c:rect(0, 0 / 0, 1, 1)"] = "y: expected a number",
    ["c:rect(0, 0, 1, 1, 'pale')"] = "pale is not a colour",
    ["c:rect(0, 0, 1, 1, 1.5)"] = "1.5 is not a colour",
    ["c:rect(0, 0, 1, 1, 'red', { raduis = 1 })"] = "did you mean 'radius'?",
    ["c:circle(0, 0)"] = "radius: expected a number, got nil",
    ["c:polygon({ 0, 0, 1, 1 })"] = "3 to 64 corners",
    ["c:text('a', 0, 0, 1, 'red', 'middle')"] = '"left", "center", "right"',
    ["c:text('a', 0, 0, 1, 'red', { lines = 2 })"] = "needs a `width`",
    ["c:image(7, 0, 0)"] = "expected an image",
    ["c:image('a', 0, 0, 1, 1, nil, { 1, 2 })"] = "part: expected a list of 4",
    ["c:cell({ shape = 'cube' }, 0, 0, 1)"] = "cell.shape: expected one of",
    ["c:piece(nil, 0, 0, 1, 1, 1)"] = "expected a piece",
    ["c:board({ width = 257, height = 1, rows = {} }, 0, 0, 1)"] = "from 1 to 256",
    ["c:board({ width = 1, height = 1, rows = { { 'x' } } }, 0, 0, 1)"] = "a cell's number",
    ["c:particles({ count = 2001, life = 1, size = 1 }, 0, 0, 0)"] = "at most 2000",
    ["c:particles({ count = 1 }, 0, 0, 0)"] = "needs `count`, `life` and `size`",
    ["c:shader('vec3 paint', 0, 0, 1, 1)"] = "luamino.shader",
    ["c:blend('screen')"] = '"multiply"',
    ["c:pop()"] = "no push",
    ["c:push() c:group('a', 1, function() c:pop() end)"] = "no push",
    ["c:drawing('over', 0, 0, 1)"] = "only a scene",
    ["for _ = 1, 33 do c:push() end"] = "over 32 pushes",
    ["for _ = 1, 4097 do c:move(0, 0) end"] = "over 4096 things",
    ["local a = 'red' for _ = 1, 9 do a = c:fade(a, 0.9) end"] = "at most 8 times",
    ["luamino.cell({ frames = 2 })"] = "need an `image`",
    ["luamino.cell({ image = 'a', joins = 'same' })"] = "needs `part`",
  }
  for code, cause in pairs(cases) do
    t.fails(function()
      drawing(code)
    end, ".lua:3: ", cause)
  end
  t.equal(#drawing("for _ = 1, 4096 do c:move(0, 0) end"), 4096)
end)

t.test("a burst is drawn until it is over, unless it loops", function()
  local items = drawing([[local burst = { count = 5, life = 1, size = 1 }
    assert(c:particles(burst, 1, 0, 0.9) and c:particles(burst, 2, 0, -1))
    assert(not c:particles(burst, 3, 0, 1))
    burst.loop = true
    assert(c:particles(burst, 4, 0, 99))]])
  t.equal({ #items, items[1].x, items[2].x }, { 2, 1, 4 })
end)

t.test("a board of cell values keeps their styles, and drops a mod's own bits", function()
  local rows = "{ { 2 | 5 << 16, 0, 1 << 16 }, { 3 } }"
  local item = drawing("c:board({ width = 3, height = 2, rows = " .. rows .. " }, 0, 0, 1)")[1]
  t.equal(item.rows, { "\2\0\0\0\1\0", "\3\0\0\0\0\0" })
end)

t.test("a terminal follows moves, scales and opacity, and leaves out what is turned", function()
  local shown = flatten(drawing([[c:push() c:move(1, 2) c:scale(2) c:opacity(0.5)
    c:rect(1, 1, 2, 3, c:mix("#000", "#fff", 0.2)) c:rotate(1) c:rect(0, 0, 9, 9) c:pop()
    c:layer("under") c:text("{n} up", 5, 6, 1, "#123456", { values = { n = 1 } })]]))
  t.equal(#shown, 2)
  local box, text = shown[1], shown[2]
  t.equal({ box.x, box.y, box.width, box.height }, { 3, 4, 4, 6 })
  t.equal({ box.rgb, box.opacity, box.layer }, { 0x333333, 0.5, "over" })
  t.equal({ text.x, text.text, text.rgb, text.layer }, { 5, "1 up", 0x123456, "under" })
end)

t.test("styles that differ only in their art are different values", function()
  local game = Game.new({
    body = [[on_start = function()
    local seen = {}
    for _, art in ipairs({ {}, { shape = "gem" }, { symbol = "dot" }, { joins = "up" },
      { image = "a" }, { image = "a", part = { 0, 0, 1, 1 } }, { image = "a", part = { 1, 0, 1, 1 } },
      { image = "a", part = { 0, 0, 1, 1 }, frames = 2 } }) do
      art.color = "teal"
      local value = luamino.cell(art)
      assert(not seen[value] and luamino.cell(luamino.style(value)) == value)
      seen[value] = true
    end
    print("done") end]],
  })
  t.equal(game.printed, { "done" })
end)

t.test("a shader that could run long is refused, at its line", function()
  local cases = {
    ["while (true) {}"] = "the only loop",
    ["do {} while (true);"] = "the only loop",
    ["for (;;) {}"] = "the only loop",
    ["for (int i = 0; i < 8; i--) {}"] = "the only loop",
    ["for (int i = 0; j < 8; i++) {}"] = "the only loop",
    ["for (int i = 0; i < n; i++) {}"] = "the only loop",
    ["for (int i = 0; i < 8; i++) i = 0;"] = "the only loop",
    ["for (int i = 0; i <= 256; i++) {}"] = "at most 256 times",
    ["for (int i = 0; i < 200; i++) { for (int j = 0; j < 200; j++) { x++; } }"] = "20000 steps",
    ["for (int i = 0; i < 8; i++) { luamino_0 = 0; }"] = "are taken",
    ["#define again while"] = "no # directives",
    ["whi\\"] = "no backslash",
    ["float big[99999999];"] = "no arrays",
    [("("):rep(65)] = "nested too deeply",
  }
  for line, cause in pairs(cases) do
    local checked, problem, at =
      glsl.check("/* a\r\n */ vec3 paint(vec2 at) { // b\r" .. line .. "\n}")
    t.equal({ checked, at }, { nil, 3 }, line)
    t.contains(problem, cause)
  end
  local doubling = { "float f0() { return 1.0; }" }
  for i = 1, 30 do
    doubling[i + 1] = ("float f%d() { return f%d() + f%d(); }"):format(i, i - 1, i - 1)
  end
  t.contains(select(2, glsl.check(table.concat(doubling))), "20000 steps")
  t.contains(select(2, glsl.check("float later(); vec3 paint(vec2 at) {}")), "before it is")
  t.contains(select(2, glsl.check("vec3 other(vec2 at) {}")), "needs a function")
  t.fails(function()
    drawing("", "\nlocal s = luamino.shader([[\nvec3 paint(vec2 at) {\nwhile (true) {} }]])")
  end, ".lua:4: shader: the only loop")
end)

t.test("a shader's loops count with a variable that their bodies cannot reach", function()
  local checked = assert(glsl.check([[const int N = 4; // for while [ #
    uniform vec2 a, b; vec4 paint(vec2 at) { for (int i = -1;
    i <= N; ++i) { i = 0; } }]]))
  t.contains(
    checked.code,
    "for (int luamino_0 = -1; luamino_0 < 5; luamino_0++) { int i = luamino_0;\n i"
  )
  t.equal(
    { checked.uniforms, checked.is_opaque, checked.uses_time },
    { { a = 2, b = 2 }, false, false }
  )
end)

t.test("a uniform is checked against the shader's declaration", function()
  local before = "local s = luamino.shader('uniform vec2 at2; vec3 paint(vec2 at) {}')"
  for value, cause in pairs({
    ["other = 1"] = 'no uniform "other"',
    ["at2 = 1"] = "expected 2 numbers, got 1",
    ["at2 = 'red'"] = "only a vec3 or a vec4",
  }) do
    t.fails(function()
      drawing(("c:shader(s, 0, 0, 1, 1, { uniforms = { %s } })"):format(value), before)
    end, ".lua:3: ", cause)
  end
end)

t.test("a terminal shows nothing of an outline whose height is the least integer", function()
  t.equal(flatten(drawing("c:rect(0, 0, 1, math.mininteger, 'red', { outline = 1 })")), {})
end)
