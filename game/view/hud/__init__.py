"""What is drawn over a fight: the gauges, the shared slots, the marks beside the ships, and the banners."""
