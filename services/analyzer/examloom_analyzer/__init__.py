"""The difficulty analyzer: is a draft as hard as the teacher asked?"""
