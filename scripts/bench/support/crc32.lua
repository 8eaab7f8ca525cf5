--- The checksum of zip and PNG files, for benchmarks and tests that write them. A binding of
--- zlib's would be longer, and only they would use it.
---@param bytes string
---@return integer
return function(bytes)
  local sum = 0xffffffff
  for at = 1, #bytes do
    sum = sum ~ bytes:byte(at)
    for _ = 1, 8 do
      sum = sum >> 1 ~ (sum & 1) * 0xedb88320
    end
  end
  return sum ~ 0xffffffff
end
