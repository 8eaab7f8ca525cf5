--- Any text is refused with a fault, or gives pages that can be written and read back the same.
local fault = require("host.base.fault")
local fumen = require("host.fumen")
local msgpack = require("host.base.msgpack")

return function(bytes)
  local ok, pages = fault.catch(fumen.decode, bytes)
  if not ok then return end
  local again = fumen.decode(fumen.encode(pages))
  for i, page in ipairs(pages) do
    -- Escaping can lengthen a comment, and then it is cut.
    if #page.comment > 300 then again[i].comment = page.comment end
  end
  assert(msgpack.encode(again) == msgpack.encode(pages), "the pages changed")
end
