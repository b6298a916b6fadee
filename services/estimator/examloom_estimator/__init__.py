"""The time estimator: does a draft fit its duration?"""
