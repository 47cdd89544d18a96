# The shape of an astronomical mosaic: reproject each image, fit the differences where images
# overlap, level the backgrounds, and add everything up, once for each colour band.
#
# The times and sizes are made up to be plausible; they were not measured. Raise `tiles` to see
# how a large plan looks.
name: mosaic
parameters:
  bands: [j, h, k]
  tiles: 48
  tile_size: 120MB

tasks:
  - id: project
    foreach: {band: bands, tile: 1..tiles}
    inputs: [{path: "raw/{band}-{tile}.fits", size: tile_size}]
    outputs: [{path: "projected/{band}-{tile}.fits", size: 2 * input_bytes}]
    time: input_bytes / 1MB/s * (0.7 + mod(tile * 37, 61) / 100) # some tiles are more distorted
    spread: 0.1
    memory: 1GiB + 6 * input_bytes

  - id: fit_overlap
    foreach: {band: bands, tile: 1..tiles, side: [north, east]}
    inputs: ["projected/{band}-{tile}.fits"]
    outputs: [{path: "fits/{band}-{tile}-{side}.txt", size: 300}]
    time: 4s + input_bytes / 20MB/s
    spread: 0.2
    memory: 1GiB

  - id: solve_levels
    foreach: {band: bands}
    after: [{task: fit_overlap, data: 300}]
    outputs: [{path: "levels/{band}.tbl", size: 80 * tiles}]
    time: 20s + 0.25s * tiles * log2(tiles)
    spread: 0.1
    cores: 2
    memory: 4GiB

  - id: level
    foreach: {band: bands, tile: 1..tiles}
    inputs: ["projected/{band}-{tile}.fits", "levels/{band}.tbl"]
    outputs: [{path: "levelled/{band}-{tile}.fits", size: 2 * tile_size}]
    time: input_bytes / 8MB/s
    spread: 0.15
    memory: 2GiB

  - id: add
    foreach: {band: bands}
    after: [{task: level, data: 2 * tile_size}]
    outputs: [{path: "{band}.fits", size: 0.4 * input_bytes}]
    time: 15s + input_bytes / 25MB/s / cores
    spread: 0.1
    cores: 4
    memory: 20GiB

  - id: colour_image
    inputs: ["{bands}.fits"]
    outputs: [{path: mosaic.png, size: input_bytes / 50}]
    time: 10s + input_bytes / 200MB/s
    spread: 0.1
    memory: 8GiB
