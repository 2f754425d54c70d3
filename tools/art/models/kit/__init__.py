"""What every model is made with: solids, panels laid over them, stock parts and the export."""
