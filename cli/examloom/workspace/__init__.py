"""The folder that receives tests, reports and the index."""
