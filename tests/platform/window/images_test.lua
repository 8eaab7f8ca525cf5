--- PNG files of every kind, as they come out on the screen.
local Window = require("support.window")
local png = require("support.png")
local system = require("luamino.system")
local t = require("support.test")

local GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
local CHANNELS = { [GREY] = 1, [RGB] = 3, [PALETTE] = 1, [GREY_ALPHA] = 2, [RGBA] = 4 }
local DEPTHS = { [GREY] = { 1, 2, 4, 8, 16 }, [PALETTE] = { 1, 2, 4, 8 } }
local WIDTH, HEIGHT = 11, 9

--- Draws images on white. Each is a list of its file's name and its box in pixels.
local function show(images, environment)
  local window = Window.open({}, { width = 640, height = 480, environment = environment })
  local lines = {}
  for index, image in ipairs(images) do
    lines[index] = ("{ %q, %d, %d, %d, %d }"):format(table.unpack(image))
  end
  window:ask(([[(function()
    local draw, images = require("luamino.draw"), { %s }
    local load = require("host.mods.images")(function(name) return io.open(name, "rb"):read("a") end)
    app.features:add("images", { draw = function()
      draw.begin(640, 480, 1, 0xffffffff)
      local check = require("ui.look.draw_limit")("images", 1)
      for _, image in ipairs(images) do
        draw.image(load(image[1]), image[2], image[3], image[4], image[5], 0xffffffff)
        check()
      end
      draw.rect(636, 476, 4, 4, 0xff00ffff)
    end })
    app:animate()
  end)()]]):format(table.concat(lines, ", ")))
  Window.await_pixel("the images", 638, 478, { 255, 0, 255 })
end

local function expect(what, x, y, wanted)
  Window.await_pixel(what, x, y, function(...)
    for i, value in ipairs({ ... }) do
      local message = ("%s: channel %d is %d, not %.1f"):format(what, i, value, wanted[i])
      assert(math.abs(value - wanted[i]) < 1.6, message)
    end
    return true
  end)
end

local function palette_entry(index)
  return { index * 71 % 256, 255 - index, index * 13 % 256, (index * 101 + 60) % 256 }
end

--- A file of one kind, and the colour that each of its pixels has on white.
local function sample_image(type, depth, interlaced, has_transparency)
  local most = (1 << depth) - 1
  local function samples_at(x, y)
    local samples = {}
    for i = 1, CHANNELS[type] do
      samples[i] = (x * 7919 + y * 30011 + i * 12347 + x * y // 3) & most
    end
    return samples
  end
  local clear = (">I2"):rep(CHANNELS[type]):pack(table.unpack(samples_at(3, 4)))
  local chunks, colors, alphas = "", "", ""
  if type == PALETTE then
    for index = 0, most do
      local entry = palette_entry(index)
      colors, alphas =
        colors .. string.char(table.unpack(entry, 1, 3)), alphas .. string.char(entry[4])
    end
    chunks, clear = png.chunk("PLTE", colors), alphas
  end
  if has_transparency then chunks = chunks .. png.chunk("tRNS", clear) end
  local function color_at(x, y)
    local samples, top = samples_at(x, y), most
    local is_clear = table.concat(samples, " ") == table.concat(samples_at(3, 4), " ")
    local alpha = type >= GREY_ALPHA and samples[#samples] / top or 1
    if type == PALETTE then
      samples, top = palette_entry(samples[1]), 255
      alpha = has_transparency and samples[4] / top or 1
    elseif has_transparency and is_clear then
      alpha = 0
    end
    local color = {}
    for i = 1, 3 do
      color[i] = 255 * (samples[#samples < 3 and 1 or i] / top * alpha + 1 - alpha)
    end
    return color
  end
  local format = { width = WIDTH, height = HEIGHT, type = type, depth = depth }
  format.interlaced, format.chunks = interlaced, chunks
  return png.new(format, samples_at), color_at
end

t.test("every colour type and depth shows its own pixels, interlaced or not", function()
  local images = {}
  for type in pairs(CHANNELS) do
    for _, depth in ipairs(DEPTHS[type] or { 8, 16 }) do
      for variant = 0, type >= GREY_ALPHA and 1 or 3 do
        local bytes, color_at = sample_image(type, depth, variant & 1 > 0, variant & 2 > 0)
        local name = ("type%d-depth%d-variant%d.png"):format(type, depth, variant)
        t.write(name, bytes)
        local x, y = #images % 20 * 16, #images // 20 * 16
        table.insert(images, { name, x, y, WIDTH, HEIGHT, color_at = color_at })
      end
    end
  end
  t.equal(#images, 52)
  show(images)
  for _, image in ipairs(images) do
    for at = 0, WIDTH * HEIGHT - 1 do
      local x, y = at % WIDTH, at // WIDTH
      expect(image[1], image[2] + x, image[3] + y, image.color_at(x, y))
    end
  end
end)

t.test("middle grey is 128 at either depth, unless the file says that it is linear", function()
  local images = {}
  for _, depth in ipairs({ 8, 16 }) do
    for _, chunks in ipairs({ "", png.chunk("gAMA", (">I4"):pack(100000)) }) do
      local format = { width = 1, height = 1, type = GREY, depth = depth, chunks = chunks }
      t.write(#images .. ".png", png.from_rows(format, "\0" .. ("\128"):rep(depth // 8)))
      table.insert(images, { #images .. ".png", #images, 0, 1, 1 })
    end
  end
  show(images)
  for index, grey in ipairs({ 128, 186, 128, 186 }) do
    expect(images[index][1], index - 1, 0, { grey, grey, grey })
  end
end)

t.test("art of 4,096 pixels draws, whole and at several sizes, beside another image", function()
  local red, blue = ("\0"):rep(256), ("\255"):rep(256)
  local rows = ("\0" .. red .. blue):rep(2048) .. ("\0" .. blue .. red):rep(2048)
  local format = { width = 4096, height = 4096, type = PALETTE, depth = 1 }
  format.chunks = png.chunk("PLTE", "\255\0\0\0\0\255")
  t.write("large.png", png.from_rows(format, rows))
  t.write("dot.png", png.from_rows({ width = 1, height = 1, type = GREY, depth = 8 }, "\0\50"))
  show({
    { "large.png", 400 - 2048, 300 - 2048, 4096, 4096 },
    { "large.png", 0, 0, 200, 200 },
    { "large.png", 200, 0, 20, 20 },
    { "dot.png", 300, 0, 1, 1 },
  })
  for _, middle in ipairs({ { 400, 300 }, { 100, 100 }, { 210, 10 } }) do
    local x, y = table.unpack(middle)
    expect("top left", x - 1, y - 1, { 255, 0, 0 })
    expect("top right", x, y - 1, { 0, 0, 255 })
    expect("bottom left", x - 1, y, { 0, 0, 255 })
    expect("bottom right", x, y, { 255, 0, 0 })
  end
  expect("the dot", 300, 0, { 50, 50, 50 })
end)

t.test("art draws on a driver whose textures are smaller than it is", function()
  local red, blue = ("\0"):rep(128), ("\255"):rep(128)
  local rows = ("\0" .. red .. blue):rep(1024) .. ("\0" .. blue .. red):rep(1024)
  local format = { width = 2048, height = 2048, type = PALETTE, depth = 1 }
  format.chunks = png.chunk("PLTE", "\255\0\0\0\0\255")
  t.write("large.png", png.from_rows(format, rows))
  local stand_in = system.executable:gsub("run%-lua$", "platform/window/libsmall_textures.so")
  local preload = "ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0 "
  show({ { "large.png", 400 - 1024, 300 - 1024, 2048, 2048 } }, preload .. t.preload(stand_in))
  expect("top left", 390, 290, { 255, 0, 0 })
  expect("top right", 410, 290, { 0, 0, 255 })
  expect("bottom left", 390, 310, { 0, 0, 255 })
end)
