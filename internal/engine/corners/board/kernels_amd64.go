package board

//go:noescape
func placeAVX2(w *Placer, p *plan, cover, free, anchors *plane, hand uint32) (fits uint32)

//go:noescape
func interleaveAVX2(codes []uint8, digits *[8]plane)
