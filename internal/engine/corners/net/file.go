package net

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
)

// A file of weights is this line, each weight as a little-endian int16, and a CRC-32 of all that.
const (
	header    = "cornerstone corner weights 1\n"
	fileScale = 4096
)

// FileSize is the length of every file of weights.
var FileSize = len(header) + 2*len(new(Weights).Flat()) + crc32.Size

// Encode returns the model as a file.
func (m *Model) Encode() []byte {
	file := append(make([]byte, 0, FileSize), header...)
	for _, w := range m.Flat() {
		file = binary.LittleEndian.AppendUint16(file, uint16(int16(math.Round(float64(w)*fileScale))))
	}
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// Decode reads a file that Encode wrote.
func Decode(file []byte) (*Model, error) {
	if !bytes.HasPrefix(file, []byte(header)) {
		return nil, errors.New("not a file of corner-game weights for this version")
	}
	if len(file) != FileSize {
		return nil, fmt.Errorf("the weights are cut short or overlong: a whole file has %d bytes", FileSize)
	}
	body := file[:FileSize-crc32.Size]
	if crc32.ChecksumIEEE(body) != binary.LittleEndian.Uint32(file[len(body):]) {
		return nil, errors.New("the weights are damaged: their checksum is wrong")
	}
	m := new(Model)
	weights := m.Flat()
	for i := range weights {
		w := float32(int16(binary.LittleEndian.Uint16(body[len(header)+2*i:]))) / fileScale
		weights[i] = min(max(w, -MaxWeight), MaxWeight)
	}
	m.Refresh()
	return m, nil
}
